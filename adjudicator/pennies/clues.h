/* The oracle's clues to the next call, drawn from the calls alone. Heads is +1 and tails -1, and
 * a positive clue with a positive weight points to heads. */
#pragma once
#include "adjudicator/pennies/learners.h"

enum { CLUE_LAGS = 6, CLUE_MEANS = 3, CLUE_LEARNERS = 4 };
enum { CLUES = CLUE_LEARNERS + CLUE_LAGS + 2 * CLUE_MEANS + 2 };

/* From `make oracle-weights`. */
extern const double oracle_weights[CLUES];

typedef struct {
    int count;
    unsigned heads;   /* one bit a call, the latest lowest */
    unsigned changes; /* likewise */
    int run;          /* of like calls */
    double mean_call[CLUE_MEANS], mean_change[CLUE_MEANS];
    ContextTree on_calls, on_changes;
    Filter steady, nimble;
} Clues;

void clues_start(Clues *clues);
void clues_read(const Clues *clues, double values[CLUES]);
void clues_learn(Clues *clues, int sign);

/* The sign of an earlier call, where 1 is the last; 0 before the first. */
int clues_call(const Clues *clues, int ago);
