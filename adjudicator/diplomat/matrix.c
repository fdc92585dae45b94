#include "adjudicator/diplomat/matrix.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

void matrix_load(Matrix *restrict matrix, const NetRow *restrict rows)
{
    for (int pair = 0; pair < NET_WIDTH / 2; pair++)
        for (int i = 0; i < NET_WIDTH; i++) {
            matrix->pairs[pair][i][0] = rows[2 * pair].at[i];
            matrix->pairs[pair][i][1] = rows[2 * pair + 1].at[i];
        }
}

void matrix_apply_plainly(const Matrix *matrix, const NetRow *input, NetRow *output)
{
    uint32_t sums[NET_WIDTH] = {0};
    for (int pair = 0; pair < NET_WIDTH / 2; pair++)
        for (int i = 0; i < NET_WIDTH; i++)
            sums[i] += (uint32_t)(input->at[2 * pair] * matrix->pairs[pair][i][0] +
                                  input->at[2 * pair + 1] * matrix->pairs[pair][i][1]);
    for (int i = 0; i < NET_WIDTH; i++)
        output->at[i] = (int16_t)CLAMP((int32_t)sums[i] >> MATRIX_SHIFT, INT16_MIN, INT16_MAX);
}

#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("avx2")))

WITH_AVX2 static inline __m256i narrow(__m256i low, __m256i high)
{
    __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(low, MATRIX_SHIFT),
                                        _mm256_srai_epi32(high, MATRIX_SHIFT));
    return _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
}

WITH_AVX2 static void apply_with_avx2(const Matrix *matrix, const NetRow *input, NetRow *output)
{
    __m256i a = _mm256_setzero_si256(), b = a, c = a, d = a;
#pragma GCC unroll 4
    for (int pair = 0; pair < NET_WIDTH / 2; pair++) {
        int32_t levels;
        memcpy(&levels, &input->at[2 * pair], sizeof levels);
        __m256i inputs = _mm256_set1_epi32(levels);
        const __m256i *weights = (const __m256i *)matrix->pairs[pair];
        a = _mm256_add_epi32(a, _mm256_madd_epi16(inputs, weights[0]));
        b = _mm256_add_epi32(b, _mm256_madd_epi16(inputs, weights[1]));
        c = _mm256_add_epi32(c, _mm256_madd_epi16(inputs, weights[2]));
        d = _mm256_add_epi32(d, _mm256_madd_epi16(inputs, weights[3]));
    }
    _mm256_storeu_si256((__m256i *)output, narrow(a, b));
    _mm256_storeu_si256((__m256i *)output + 1, narrow(c, d));
}
#endif

void matrix_apply(const Matrix *matrix, const NetRow *input, NetRow *output)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        apply_with_avx2(matrix, input, output);
        return;
    }
#endif
    matrix_apply_plainly(matrix, input, output);
}
