/* Lines that a player has sent for later phases.
 *
 * Seat.advance_orders has them as he would type them, indented: a "PHASE F1901M" line and then its
 * orders, in record form, and the lines below. A PHASE line closes any open IF. */
#pragma once
#include "judge/game/game.h"

#define ADVANCE_PHASE "PHASE "
#define ADVANCE_IF "IF "
#define ADVANCE_ELSE_IF "ELSE IF "
#define ADVANCE_ELSE "ELSE"
#define ADVANCE_ENDIF "ENDIF"
#define ADVANCE_WAIT "SET WAIT"
#define ADVANCE_NO_WAIT "SET NO WAIT"

/* Adds lines, each with its newline; false if that would pass a limit. */
bool advance_orders_add(Seat *seat, const char *lines);

/* As a phase begins: carries out the lines for it, drops those for phases that were skipped, and
 * tells each player who had any. */
void advance_orders_run(Game *game);

/* Lists what is held, as a paragraph; nothing if nothing is. */
void advance_orders_describe(const Seat *seat, Page *page);
