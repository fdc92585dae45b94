/* The score table of `judge arena`. */
#pragma once
#include <stdio.h>

#include "adjudicator/diplomacy/record.h"

/* One row: a player as named on the command line, over all the seats that it filled. */
typedef struct {
    const char *name;
    bool talks;
    int seats, solos, draws;
    double centers, centers_squared;
} ArenaScore;

void arena_score_add(ArenaScore *score, const DipRecord *record, DipPower power);
void arena_scores_print(FILE *out, const ArenaScore *scores, int count);
