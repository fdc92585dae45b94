/* Vectors with one matrix game in each lane. The file that includes this defines LANES, and
 * TARGET, the attribute that allows the instructions for so many. */
#pragma once
#include "adjudicator/gops/table.h"

#ifdef __x86_64__
#include <emmintrin.h>
#endif

#ifndef LANES
#define LANES 2
#define TARGET
#endif

#define LANEWISE static inline __attribute__((always_inline)) TARGET

typedef double Reals __attribute__((vector_size(LANES * sizeof(double))));
typedef int64_t Truths __attribute__((vector_size(LANES * sizeof(int64_t))));
typedef int32_t Wholes __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef uint32_t Slots __attribute__((vector_size(LANES * sizeof(uint32_t))));

LANEWISE Reals all(double value)
{
    return value - (Reals){0};
}

LANEWISE Reals pick(Truths which, Reals yes, Reals no)
{
#if LANES == 2 && defined(__x86_64__)
    /* GCC 12 crashes on the general form when it has only SSE2. */
    return _mm_or_pd(_mm_and_pd((Reals)which, yes), _mm_andnot_pd((Reals)which, no));
#else
    return (Reals)((which & (Truths)yes) | (~which & (Truths)no));
#endif
}

LANEWISE Wholes pick_whole(Wholes which, Wholes yes, Wholes no)
{
    return (which & yes) | (~which & no);
}

LANEWISE Reals one_if(Truths which)
{
    return pick(which, all(1), all(0));
}

LANEWISE bool any(Reals marks)
{
    int64_t found = 0;
#pragma GCC unroll 14
    for (int lane = 0; lane < LANES; lane++)
        found |= ((Truths)marks)[lane];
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
