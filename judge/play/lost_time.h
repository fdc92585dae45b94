/* Time that the players lost through no fault of theirs: the judge was down, or the mail that
 * tells them of a deadline could not go. The game's clock stands meanwhile, and is then moved on.
 */
#pragma once
#include "judge/game/game.h"

/* False if the turn can run without anyone's having more time. */
bool lost_time_matters(const Game *game);

/* If such mail is still waiting, stalls the game until one has gone, and returns true. */
bool lost_time_stall(Game *game);

/* Gives back the time for which it waited, once all of it has gone. */
void lost_time_give_back(Game *game);

/* If the deadline or a step of grace fell in an outage, or too soon after one, gives that time back
 * and returns true. */
bool lost_time_to_outage(Game *game);
