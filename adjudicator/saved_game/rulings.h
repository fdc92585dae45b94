/* A saved game's rulings, set against ours. */
#pragma once
#include "adjudicator/saved_game/phase.h"

/* The DipOrders to play in our position, so that it leads to the units of `next` if any can: the
 * phase's own, where the rulings agree. Appends a line to `notes` for each difference. */
GArray *saved_orders_to_play(const DipPosition *ours, const SavedPhase *phase,
                             const DipPosition *next, GString *notes);
