/* A machine's chance: the bytes of SHA-256("SEED 0"), SHA-256("SEED 1"), and so on. Seeing some
 * tells nothing of the seed or of the rest. */
#pragma once
#include <stdint.h>

typedef struct {
    const char *seed; /* not owned */
    unsigned blocks;  /* hashed so far */
    int left;         /* bytes of the block that are not yet used */
    uint8_t block[32];
} Coins;

/* A whole number from 0 to count - 1, where count is from 1 to 65536. */
int coins_below(Coins *coins, int count);
