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

/* The part of a fall from `rate` to 0 that belongs to one of so many lessons. */
static inline Pace pace_slowing(float rate, int lesson, int lessons)
{
    Pace whole = {rate, 0};
    return (Pace){pace_at(whole, lesson, lessons), pace_at(whole, lesson + 1, lessons)};
}

/* One pass of fitting a policy to the orders that were given. */
void imitate(Trainer *policy, const Games *games, Pace pace, Rng *rng);

/* Reports how well a policy foresees the held-out games. */
void imitate_examine(Trainer *policy, const Games *games, bool by_name, Rng *rng);

/* One pass of fitting a value to a random share of the seats in some batches, which are Games. */
void hindsight_teach(Trainer *value, const GPtrArray *batches, double share, Pace pace, Rng *rng);

/* A game to play. A skirmish starts from a nearly empty board, as puzzles and games in fog do. */
typedef struct {
    const char *board;
    int years;
    bool skirmish;
} Bout;

/* Adds a game in which each power plays the best of a few plans from the `search` policy. */
void spar(Games *games, const Bout *bout, const DipWeights *weights, Rng *rng);

/* Trains search.net and value.net by self-play, on two threads, and saves them after each round. */
void learn_from_play(int rounds, const char *folder, Rng *rng);
