/* How predictable each power has been. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "adjudicator/diplomacy/record.h"

/* Sums over a power's units and phases, in which older phases fade. */
typedef struct {
    double foreseen; /* the odds that `greedy` gave to what was ordered */
    double expected; /* what that would come to if `greedy` itself had given the orders */
    double idle;     /* near 1 if its units have all been standing still */
} Habit;

/* Learns from one played movement phase, for the powers in a set. */
void habits_observe(Habit habits[DIP_MAX_POWERS], const DipStep *step, DipPowerSet powers,
                    Rng *rng);

/* The share of the time for which to expect `greedy`'s orders from a power. */
double habit_predictability(const Habit *habit);
