/* The games that a tournament makes, and the settings that they have from it. */
#pragma once
#include "judge/club/tournament.h"

/* A forming game with the tournament's board, rules, settings and masters, named like "cup2a". */
Game *board_create(Game *tournament, int round);

/* Seats an entrant, with his password. */
void board_seat(Game *board, const Seat *entry, int side);

/* Gives the unfinished boards the settings that have changed since the tournament was last saved,
 * and tells them. Does nothing for any other game. */
void boards_share_settings(Game *tournament);
