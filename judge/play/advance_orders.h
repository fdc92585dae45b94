/* Lines that a player has sent for later phases.
 *
 * Seat.held has them as he would type them, indented: a "PHASE F1901M" line and then its orders,
 * in record form, and the lines below. A PHASE line closes any open IF. */
#pragma once
#include "judge/game/game.h"

#define HELD_PHASE "PHASE "
#define HELD_IF "IF "
#define HELD_ELSE_IF "ELSE IF "
#define HELD_ELSE "ELSE"
#define HELD_ENDIF "ENDIF"
#define HELD_WAIT "SET WAIT"
#define HELD_NO_WAIT "SET NO WAIT"

/* Adds lines, each with its newline; false if that would pass a limit. */
bool held_add(Seat *seat, const char *lines);

/* As a phase begins: carries out the lines for it, drops those for phases that were skipped, and
 * tells each player who had any. */
void held_run(Game *game);

/* Lists what is held, as a paragraph; nothing if nothing is. */
void held_describe(const Seat *seat, Page *page);
