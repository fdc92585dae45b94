/* Mends a damaged game from what is left of it. */
#pragma once
#include "judge/game/judge.h"

/* Restores settings that cannot be read, seats that are missing, orders that cannot be filed and a
 * clock that has stopped, and computes each position again from the orders before it. A line for
 * each change goes to `log`. Fails with JUDGE_ERROR_DATA if the board or the start is lost. */
bool repair_game(Judge *judge, int64_t id, GString *log, GError **error);
