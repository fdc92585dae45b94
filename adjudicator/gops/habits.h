/* A model of how one player bids: a conditional logit, learned a bid at a time. A card's odds
 * rise with the weights of its traits, such as being two above the up card. */
#pragma once
#include "adjudicator/gops/rules.h"

enum {
    GOPS_OFFSETS = 2 * GOPS_CARDS - 1,
    GOPS_TRAITS = 3 * GOPS_OFFSETS + 2 * GOPS_CARDS + 2 * GOPS_CARDS * GOPS_CARDS,
};

/* All zero for a stranger. Weights are in hundredths, so that text keeps them exactly. */
typedef struct {
    int weights[GOPS_TRAITS];
} GopsHabits;

/* The odds of each of "your" cards, from the lowest up. */
void gops_habits_forecast(const GopsHabits *habits, const GopsPosition *position,
                          double odds[GOPS_CARDS]);

/* Learns that "you" bid that card there. */
void gops_habits_learn(GopsHabits *habits, const GopsPosition *position, int bid);
