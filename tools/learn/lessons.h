/* What can be learned from games. Progress goes to standard error. */
#pragma once
#include "adjudicator/diplomat/weights.h"
#include "tools/learn/games.h"
#include "tools/learn/trainer.h"

/* The learning rate at the start and at the end of a lesson. */
typedef struct {
    float first, last;
} Pace;

static inline float pace_at(Pace pace, int done, int total)
{
    return pace.first + (pace.last - pace.first) * (float)done / (float)total;
}

/* One pass of fitting a policy to the orders that were given. */
void imitate(Trainer *policy, const Games *games, Pace pace, Rng *rng);

/* Reports how well a policy foresees the held-out games. */
void imitate_examine(Trainer *policy, const Games *games, bool by_name, Rng *rng);

/* Positions, each as one power saw it, and what followed. */
typedef struct Hindsight Hindsight;

Hindsight *hindsight_new(void);
void hindsight_free(Hindsight *hindsight);

/* Adds a batch of games, and forgets all but the last `batches`. */
void hindsight_add(Hindsight *hindsight, const Games *games, const NetRow *value, guint batches);

/* One pass of fitting a value to all that was added. */
void hindsight_teach(Hindsight *hindsight, Trainer *value, Pace pace, Rng *rng);

/* Adds a game in which each power plays the best of a few plans from the `search` policy. A
 * skirmish starts from a nearly empty board, as puzzles and games in fog do. */
void spar(Games *games, const char *board, bool skirmish, const DipWeights *weights, Rng *rng);
