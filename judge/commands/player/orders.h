/* A player's orders: any line of his that is not a command. */
#pragma once
#include "judge/commands/reading/reader.h"

/* Files each order on the line, and refuses each that is bad. */
void orders_take_line(Request *request, const Reading *line);

/* Files one order for the seat being acted as, holds it for a later phase, or refuses it. */
bool orders_take(Request *request, const char *order);

/* Starts a small game, or plays its move, if that is due. Returns whether the reply now tells of
 * it. */
bool orders_play_now(Request *request);

/* Adds what a player has on file to the reply, unless he is leaving. */
void orders_confirm(Request *request);
