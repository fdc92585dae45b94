/* What one power saw of a played phase (docs/fog.md). */
#pragma once
#include "adjudicator/diplomacy/record.h"

/* Adds to `seen`, whose position is his view as the phase began, the orders and outcomes that he
 * saw. `after` is his view of the position that followed, which decides what was in sight. */
void dip_witness(const DipStep *played, const DipPosition *after, DipStep *seen);
