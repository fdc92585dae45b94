/* The `greedy` player: David Norman's DumbBot. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "adjudicator/diplomat/force.h"
#include "adjudicator/diplomat/greedy_values.h"

/* Orders for a phase of any kind. */
size_t greedy_orders(const DipPosition *position, DipPower power, Rng *rng, DipOrder *orders);

/* One sample of its movement orders, for those who need many from the same values. */
void greedy_plan(const Force *force, const GreedyValues *values, Rng *rng, DipOrder *plan);
