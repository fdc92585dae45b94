/* Recovery from a clock that jumps.
 *
 * A jump forward cannot be told from an outage, and is taken for one. A jump back shows that the
 * clock was wrong or is wrong now; what is done here harms nobody in either case. */
#pragma once
#include "judge/game/judge.h"

/* In a transaction, when the clock is found behind the last tick, which was at `was`. */
void wrong_clock_recover(Judge *judge, Time was);
