/* A player's orders: any line of his that is not a command. */
#pragma once
#include "judge/commands/command.h"

/* The orders of a line, as the game in hand reads them, if there is one. */
GStrv orders_split(const Request *request, const char *line);

/* The same, and each piece after the first counts toward LIMIT_COMMANDS, order or not. */
GStrv orders_split_and_count(Request *request, const char *line);

/* Files each order on the line, and refuses each that is bad. */
void orders_take_line(Request *request, const char *line);

/* Files one order for the seat being acted as, holds it for a later phase, or refuses it. */
bool orders_take(Request *request, const char *order);

/* Whether every order on the line, or every one but the last, has an order's form. */
bool orders_read_well(const Request *request, const char *line);
bool orders_begin_well(const Request *request, const char *line);

/* Whether any of some texts has an order's form. `game` may be NULL. */
bool orders_has_one(const Game *game, GStrv pieces);

/* Starts a small game, or plays its move, if that is due. Returns whether the reply now tells of
 * it. */
bool orders_play_now(Request *request);

/* Adds what a player has on file to the reply, unless he is leaving. */
void orders_confirm(Request *request);
