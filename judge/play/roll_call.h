/* A game that was slow to fill asks who is still there, so as not to start with an empty chair. */
#pragma once
#include "judge/game/game.h"

/* For a game that is ready to start: asks, if any player has not been heard from for a week.
 * Returns whether it must wait for an answer. Any sign-on or reply is one. */
bool roll_call_holds(Game *game);

/* When the time to answer is up for someone, or 0; and freeing the seats of those for whom it is.
 */
Time roll_call_due(const Game *game);
void roll_call_end(Game *game);
