/* What a game does next by itself, and when. */
#pragma once
#include "judge/game/game.h"

/* When timer_fire next has something to do, or 0 for never. */
Time timer_next(const Game *game);

/* Does the one thing that is due, if any, and says whether there was one. */
bool timer_fire(Game *game);

/* Does what a mail has made due at once: starts a full game, ends one whose votes agree, and runs
 * a turn that has no delay. It never makes anyone late. */
void timer_settle(Game *game);

/* When the turn will run if nothing changes, or 0 while orders are missing. */
Time timer_turn_due(const Game *game);
