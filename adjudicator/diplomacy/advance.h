/* Whole phases, one after another. Nothing here allocates, and all of it is thread-safe. */
#pragma once
#include "adjudicator/diplomacy/outcome.h"

/* Resolves a phase of any kind (see dip_resolve_movement for the arguments) and goes on to the next
 * one in which somebody has something to order. After a fall's retreats, played or skipped, centers
 * change hands and `after` may have a winner, or more centers to win if the leaders tie. */
size_t dip_advance(const DipPosition *before, const DipOrder *orders, size_t count,
                   DipPosition *after, DipOutcome *outcomes);

/* Whether centers changed hands on the way from one position to the next. */
bool dip_centers_changed_hands(const DipPosition *before, const DipPosition *after);

/* The powers with something to order. In adjustments one with no centers has nothing. */
DipPowerSet dip_powers_to_order(const DipPosition *position);

/* The minor powers that own enough centers for a minor victory. */
DipPowerSet dip_minor_winners(const DipPosition *position);
