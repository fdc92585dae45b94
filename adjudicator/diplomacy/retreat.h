/* The retreat phase. Nothing here allocates. */
#pragma once
#include "adjudicator/diplomacy/outcome.h"

/* Lists where the unit dislodged from a province may go, and returns the number of spots. */
int dip_retreat_options(const DipPosition *position, DipProvince province,
                        DipSpot options[DIP_MAX_NEIGHBORS]);

/* Like dip_resolve_movement, with one outcome for each dislodged unit. A unit with no order
 * disbands. `after` is the next phase on the calendar, with no center changed yet. */
size_t dip_resolve_retreats(const DipPosition *before, const DipOrder *orders, size_t count,
                            DipPosition *after, DipOutcome *outcomes);

/* The part of dip_order_check for a retreat to `to`, a spot that the dislodged unit borders. */
bool dip_retreat_is_open(const DipPosition *position, DipProvince from, DipSpot to,
                         DipRefusal *why);
