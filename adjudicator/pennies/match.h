/* Two machines play each other. */
#pragma once
#include "adjudicator/pennies/machine.h"

/* One side's rounds, over all the games. */
typedef struct {
    int rounds;
    int wins;
    int coins;
    int reasoned_wins; /* those that were not by a coin */
} PennyTally;

/* Plays games with fresh machines, whose seeds are made from `seed`. One side plays its guess and
 * the other the opposite of its guess, and they swap each game. Fails on a bad name. */
bool penny_match(const char *const names[2], int games, int calls, const char *seed,
                 PennyTally tallies[2], GError **error);
