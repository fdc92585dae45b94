/* Orders and WAIT. */
#pragma once
#include "judge/actions/actor.h"

extern const Permit permit_wait;

/* Whether the actor may give orders at all, for this phase or a later one. */
ACTION may_order(const Actor *actor);

/* Files one order, as a player types it. A bad one is "orders/bad", with the ruleset's {{reason}}.
 */
ACTION act_order(const Actor *actor, const char *order);

/* Takes back the orders that a text names: "Par", "par, mar" or "all". */
ACTION act_withdraw(const Actor *actor, const char *which);

/* Call it after a player's last order. If one was `refused`, the turn waits for him as it does for
 * WAIT, until his next request. Complete orders win back an open seat. */
void act_end_orders(const Actor *actor, bool refused);

ACTION act_wait(const Actor *actor, bool wait);
