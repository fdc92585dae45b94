/* The rule of sight in a game with hidden units (docs/fog.md). Nothing here allocates. */
#pragma once
#include "adjudicator/diplomacy/position.h"

/* Makes a view: all that a power, or with DIP_NONE the public, knows of a position. One that hides
 * nothing, or is a view already, is copied as it is. */
void dip_see_position(const DipPosition *position, DipPower viewer, DipPosition *seen);

/* Whether the viewer sees other powers' orders from a province, and those aimed at it. */
bool dip_watches(const DipPosition *seen, DipProvince province);

/* Whether a view has a center's true owner; all of a power's centers; and all its units too. */
bool dip_knows_owner(const DipPosition *seen, DipProvince center);
bool dip_knows_centers(const DipPosition *seen, DipPower power);
static inline bool dip_knows_power(const DipPosition *seen, DipPower power)
{
    return !seen->is_view || power == seen->viewer;
}

/* Notes who stands in each province: in fog he goes on seeing it until someone else comes. */
void dip_note_occupiers(DipPosition *position);

/* "fog", "blind", "blind-with-centers" or "none", as records spell them; and the way back. */
const char *dip_hiding_name(DipHiding hiding);
bool dip_hiding_parse(const char *name, DipHiding *hiding);
