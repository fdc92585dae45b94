/* What a player is told below his orders on file. */
#pragma once
#include "judge/game/game.h"

/* Adds the deadline, dated for the address `reader`, and whatever of his keeps the turn from
 * running early. */
void deadline_note_add(const Game *game, const Seat *seat, const char *reader, Page *page);
