#include "adjudicator/chance/rng.h"

static uint64_t rotate(uint64_t bits, int by)
{
    return bits << by | bits >> (64 - by);
}

/* SplitMix64 spreads the seed, so that seeds 1 and 2 give unrelated draws. */
Rng rng_seeded(uint64_t seed)
{
    Rng rng;
    for (int i = 0; i < 4; i++) {
        uint64_t mixed = seed += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
        rng.state[i] = mixed ^ mixed >> 31;
    }
    return rng;
}

uint64_t rng_next(Rng *rng)
{
    uint64_t *state = rng->state;
    uint64_t draw = rotate(state[1] * 5, 7) * 9;
    uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate(state[3], 45);
    return draw;
}

int rng_below(Rng *rng, int count)
{
    return (int)((rng_next(rng) >> 32) * (uint64_t)count >> 32);
}

double rng_unit(Rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

void rng_shuffle(Rng *rng, int *items, int count)
{
    for (int last = count - 1; last > 0; last--) {
        int pick = rng_below(rng, last + 1);
        int picked = items[pick];
        items[pick] = items[last];
        items[last] = picked;
    }
}
