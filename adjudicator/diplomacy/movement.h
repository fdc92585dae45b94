/* The movement phase. docs/adjudication.md has the rules. */
#pragma once
#include "adjudicator/diplomacy/outcome.h"

/* Resolves one movement phase. The orders must be legal and exact, as dip_order_check leaves them;
 * a unit's last order stands, and one with none holds. `after`, which must not be `before`, becomes
 * the retreat phase, even if nobody has to retreat: dip_advance skips that.
 * `outcomes` may be NULL, which is faster. Otherwise it gets one for each unit, in the order of the
 * provinces, and their number is returned. Never fails, never allocates, and is thread-safe. */
size_t dip_resolve_movement(const DipPosition *before, const DipOrder *orders, size_t count,
                            DipPosition *after, DipOutcome *outcomes);
