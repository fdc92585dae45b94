/* Times when no deadline may fall. The masters are told of each change. */
#pragma once
#include "judge/actions/actor.h"

extern const Permit permit_absence;

/* One that is longer than the game allows only goes to the master, and *granted is false. */
ACTION act_add_absence(const Actor *actor, Interval span, bool *granted);

/* Cancels those that touch the span. */
ACTION act_cancel_absence(const Actor *actor, Interval span);
