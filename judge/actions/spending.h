/* The cap on the mail that one seat's holder makes the judge send. It is counted by game, since a
 * count by person would let one game show how busy he is in another. */
#pragma once
#include "judge/actions/actor.h"

/* Charges the actor with the mail that has been queued since he was last charged, and `more`,
 * which may be negative. Does nothing for an actor with no seat. */
void spending_charge(const Actor *actor, int more);

/* Whether he may cause further mail. Orders never need to ask. */
ACTION may_spend(const Actor *actor);
