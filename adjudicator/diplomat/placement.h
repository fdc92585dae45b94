/* The frame of retreats and adjustments, which each player fills with its own way to choose. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "adjudicator/diplomat/evaluate.h"
#include "adjudicator/diplomat/plan.h"

/* Picks one of `options`, which are DipOrders and never none, and returns its index. `board` is the
 * position with the earlier choices made. A retreat's last option is to disband. */
typedef int (*PlacementChooser)(const DipPosition *board, const GArray *options, void *data);

/* Gives a power's retreats, no two to one province, or its builds or removals. */
size_t placement_orders(const DipPosition *position, DipPower power, PlacementChooser choose,
                        void *data, Rng *rng, DipOrder *orders);

/* Carries out one such order, as if nothing opposed it. */
void placement_apply(DipPosition *board, const DipOrder *order);

/* The orders that an evaluator likes best, one at a time, but for those that `vows` (or NULL)
 * forbid. Up to `noise` centers of chance are added to each score. */
size_t placement_best(const Evaluator *evaluator, const DipPosition *position, const Vows *vows,
                      double noise, Rng *rng, DipOrder *orders);
