/* Vectors with one matrix game in each lane. The file that includes this defines LANES, and
 * TARGET, the attribute that allows the instructions for so many. */
#pragma once
#include "adjudicator/gops/table.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#ifndef LANES
#define LANES 2
#define TARGET
#endif

#define LANEWISE static inline __attribute__((always_inline)) TARGET

typedef double Reals __attribute__((vector_size(LANES * sizeof(double))));
typedef int64_t Bits __attribute__((vector_size(LANES * sizeof(int64_t))));
typedef int32_t Wholes __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef uint32_t Slots __attribute__((vector_size(LANES * sizeof(uint32_t))));

LANEWISE Reals all(double value)
{
    return value - (Reals){0};
}

/* `yes` in the lanes where a < b, and `no` in the others. GCC 12 makes slow code of the general
 * form for AVX-512, and crashes on it for SSE2. */
LANEWISE Reals if_less(Reals a, Reals b, Reals yes, Reals no)
{
#if LANES == 8
    return _mm512_mask_blend_pd(_mm512_cmp_pd_mask(a, b, _CMP_LT_OQ), no, yes);
#elif LANES == 2 && defined(__x86_64__)
    return _mm_or_pd(_mm_and_pd(_mm_cmplt_pd(a, b), yes), _mm_andnot_pd(_mm_cmplt_pd(a, b), no));
#else
    return (Reals)(((a < b) & (Bits)yes) | (~(a < b) & (Bits)no));
#endif
}

/* `value` in the lanes where a == b, and 0 in the others. */
LANEWISE Reals if_equal(Reals a, Reals b, Reals value)
{
#if LANES == 2 && defined(__x86_64__)
    return _mm_and_pd(_mm_cmpeq_pd(a, b), value);
#else
    return (Reals)((a == b) & (Bits)value);
#endif
}

LANEWISE Wholes pick_whole(Wholes which, Wholes yes, Wholes no)
{
    return (which & yes) | (~which & no);
}

LANEWISE bool any(Reals marks)
{
    int64_t found = 0;
#pragma GCC unroll 14
    for (int lane = 0; lane < LANES; lane++)
        found |= ((Bits)marks)[lane];
    return found;
}

LANEWISE Reals look_up(const double *values, const Slots *slots)
{
    Reals found = {0};
#pragma GCC unroll 14
    for (int lane = 0; lane < LANES; lane++)
        found[lane] = values[(*slots)[lane]];
    return found;
}
