/* The `random` player. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "adjudicator/diplomacy/order.h"

/* Orders for a phase of any kind. No two units go to one place, and only what was really ordered
 * is supported or convoyed. */
size_t random_player_orders(const DipPosition *position, DipPower power, Rng *rng,
                            DipOrder *orders);
