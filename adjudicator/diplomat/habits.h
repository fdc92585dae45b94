/* What one power's orders have shown about the way that it plays. */
#pragma once
#include "adjudicator/diplomat/menu.h"
#include "adjudicator/diplomat/weights.h"

/* A policy, as fitted to one power. */
typedef struct {
    float tilt[NET_WIDTH];     /* added to the weights of its output */
    float evidence[NET_WIDTH]; /* how much is known about each of those */
    double surprise;           /* at the power's orders, in nats; older phases fade */
} Fit;

/* All zero knows nothing. */
typedef struct {
    Fit fits[STYLES];
    double idle; /* near 1 if its units have all been standing still */
} Habit;

/* Learns from one played movement phase of a record, for the powers in a set. */
void habits_observe(Habit habits[DIP_MAX_POWERS], const Atlas *atlas, const DipWeights *weights,
                    const DipRecord *record, size_t step, DipPowerSet powers);

/* The odds that a power plays more as people do than as a search does. */
double habit_humanity(const Habit *habit);

/* Makes a menu in one style speak for this power. */
void habit_fit(const Habit *habit, Style style, Menu *menu);
