/* Random Diplomacy positions and legal orders, for property tests and benchmarks. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "adjudicator/diplomacy/order.h"

/* A movement phase with a unit, of one of the first `powers`, in about `percent` of provinces. */
void random_position(DipPosition *position, const DipVariant *variant, int powers, int percent,
                     Rng *rng);

/* Checked orders for a phase of any kind. Most supports and convoys match what their targets do.
 * Returns the number, which is at most DIP_MAX_PROVINCES. */
size_t random_orders(const DipPosition *position, Rng *rng, DipOrder *orders);
