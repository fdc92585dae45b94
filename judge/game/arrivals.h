/* The log that settles a dispute: when each seat was heard from, and what that changed. */
#pragma once
#include "db/arrival.h"
#include "judge/game/game.h"

/* At the end of a request, before the game is saved: logs the seat that signed on, and any other
 * whose orders a master has changed. `signed_on` may have been freed. */
void arrivals_note(const Game *game, const Seat *signed_on, const char *sender, bool on_site);

void arrivals_note_wrong_password(const Game *game, const Seat *seat, const char *sender);
