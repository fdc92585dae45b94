/* The one source of chance: Blackman and Vigna's xoshiro256**. Never used for secrets. */
#pragma once
#include <stddef.h>
#include <stdint.h>

/* A plain value: a copy repeats the same draws, on every machine. */
typedef struct {
    uint64_t state[4];
} Rng;

Rng rng_seeded(uint64_t seed);
uint64_t rng_next(Rng *rng);

/* A whole number from 0 to count - 1. count is at least 1. */
int rng_below(Rng *rng, int count);

/* A number from 0 up to, but not including, 1. */
double rng_unit(Rng *rng);

void rng_shuffle(Rng *rng, int *items, int count);
