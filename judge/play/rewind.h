/* Taking a game back. Neither of these announces anything. */
#pragma once
#include "judge/game/game.h"

/* Returns to the start of a played turn, with the orders that were on file for it, a new deadline
 * and WAIT set for every player. A finished game runs again; a paused one stays paused. */
void rewind_to_turn(Game *game, const TurnRow *row);

/* Takes the powers back in the first turn. The game then waits for the master to start it. */
void rewind_to_forming(Game *game);
