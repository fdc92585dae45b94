/* What may be in the provinces that a view does not show. Nothing here allocates. */
#pragma once
#include "adjudicator/diplomacy/order.h"

/* Whether a unit may be in a province unknown. In a trial, one may have been moved out of sight. */
static inline bool dip_is_unseen(const DipPosition *seen, DipProvince province)
{
    return seen->cells[province].sight != DIP_IN_SIGHT && !seen->cells[province].unit.type;
}

enum { DIP_MOST_SUPPOSED_UNITS = 5 }; /* an army, and a fleet on each of four coasts */

/* Lists the units, of no power, that could stand in a province; returns their number. */
int dip_suppose_units(const DipVariant *variant, DipProvince province,
                      DipUnit units[DIP_MOST_SUPPOSED_UNITS]);

/* Puts a fleet of no power in every unseen province where one could convoy, and makes the view an
 * ordinary position. A convoy is then possible in it if it may be in truth. */
void dip_suppose_fleets(DipPosition *seen);
