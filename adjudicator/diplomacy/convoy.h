/* Where the fleets now at sea could carry an army, whoever owns them. Nothing here allocates. */
#pragma once
#include "adjudicator/diplomacy/position.h"

/* Whether a province holds a fleet that is able to convoy. */
bool dip_can_convoy(const DipPosition *position, DipProvince province);

/* Lists the provinces to which an army in `from` could be convoyed, and returns their number. */
int dip_convoy_reach(const DipPosition *position, DipProvince from,
                     DipProvince reach[DIP_MAX_PROVINCES]);

/* Finds a shortest chain of fleets between two shores, and returns its length, or 0 if there is
 * none. `usable`, by province, limits the fleets and may be NULL; so may `chain`. */
int dip_convoy_chain(const DipPosition *position, DipProvince from, DipProvince to,
                     const bool *usable, DipProvince chain[DIP_MAX_PROVINCES]);

/* Whether some chain between two shores could not do without the fleet in `fleet`. */
bool dip_convoy_needs(const DipPosition *position, DipProvince from, DipProvince to,
                      DipProvince fleet);
