/* The network behind all that is learned: a sum of rows, one for each clue that holds, and a
 * weighted sum of its positive parts. Whole numbers make it fast, and the same on every machine. */
#pragma once
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    NET_WIDTH = 32,
    NET_ONE = 512,      /* the weight that stands for 1 */
    NET_LARGEST = 2000, /* weight, so that no output overflows */
    NET_OUTPUT = 0,     /* the row that weighs the sum */
    NET_FIRST_CLUE = 1,
    NET_MOST_CLUES = 35,
};

/* Compiles a function, with all that it calls, once more for wider vectors. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define VECTORIZED __attribute__((flatten, target_clones("avx2", "default")))
#else
#define VECTORIZED
#endif

/* A network is an array of these. */
typedef struct {
    int16_t at[NET_WIDTH];
} NetRow;

/* The rows that describe one thing. */
typedef struct {
    uint16_t count;
    uint16_t rows[NET_MOST_CLUES];
} Clues;

/* Hands out rows to questions in the order in which they are asked, so the same questions must be
 * asked of every thing. To change one is to train again. */
typedef struct {
    uint16_t *next;
    int row; /* the first that no question has yet */
} Quiz;

/* A number on a scale from 0 to size - 1. */
typedef struct {
    int value, size;
} Answer;

static inline Answer among(int value, int size)
{
    value = MAX(value, 0);
    return (Answer){MIN(value, size - 1), size};
}

static inline Answer whether(bool holds)
{
    return (Answer){holds, 2};
}

static inline Answer both(Answer a, Answer b)
{
    return (Answer){a.value * b.size + b.value, a.size * b.size};
}

static inline Answer all_three(Answer a, Answer b, Answer c)
{
    return both(both(a, b), c);
}

/* Two steps to each doubling. */
static inline Answer roughly(int amount, int size)
{
    static const uint8_t STEPS[] = {0,
                                    1,
                                    2,
                                    3,
                                    [4 ... 5] = 4,
                                    [6 ... 7] = 5,
                                    [8 ... 11] = 6,
                                    [12 ... 15] = 7,
                                    [16 ... 23] = 8,
                                    [24 ... 31] = 9,
                                    [32 ... 47] = 10,
                                    [48 ... 63] = 11,
                                    [64 ... 95] = 12,
                                    [96 ... UINT8_MAX] = 13};
    return among(STEPS[CLAMP(amount, 0, UINT8_MAX)], size);
}

/* The same on both sides of 0. */
static inline Answer roughly_signed(int amount, int size)
{
    int step = roughly(ABS(amount), size).value;
    return (Answer){size - 1 + (amount < 0 ? -step : step), 2 * size - 1};
}

static inline Quiz quiz_start(Clues *clues, int first_row)
{
    return (Quiz){clues->rows, first_row};
}

static inline void quiz_note(Quiz *quiz, Answer answer)
{
    *quiz->next++ = (uint16_t)(quiz->row + answer.value);
    quiz->row += answer.size;
}

static inline void quiz_end(const Quiz *quiz, Clues *clues, int end_row)
{
    g_assert(quiz->row <= end_row);
    clues->count = (uint16_t)(quiz->next - clues->rows);
}

static inline void net_add_row(NetRow *restrict sum, const NetRow *restrict row)
{
#pragma GCC unroll 4
    for (int i = 0; i < NET_WIDTH; i++)
        sum->at[i] = (int16_t)(sum->at[i] + row->at[i]);
}

static inline NetRow net_add(const NetRow *net, const Clues *clues, const NetRow *start)
{
    NetRow sum = *start;
    for (int i = 0; i < clues->count; i++)
        net_add_row(&sum, &net[clues->rows[i]]);
    return sum;
}

static inline float net_output(const NetRow *weights, const NetRow *sum)
{
    int32_t total = 0;
    for (int i = 0; i < NET_WIDTH; i++) {
        int16_t positive = (int16_t)MAX(sum->at[i], 0);
        total += positive * weights->at[i];
    }
    return (float)total / (NET_ONE * NET_ONE);
}
