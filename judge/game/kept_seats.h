/* Powers that a game keeps for people who have not joined yet.
 *
 * Settings.kept has a word for each: the power's letter and then the address. */
#pragma once
#include "judge/game/game.h"

SideSet kept_sides(const Game *game);

/* The address that a side is kept for, or NULL. The caller frees it. */
char *kept_address(const Game *game, int side);

/* The side that is kept for the person who has this address, or NO_SIDE. */
int kept_side_of(const Game *game, const char *address);

/* Keeps a side for an address or, with NULL, for nobody. NO_SIDE changes nothing. */
void kept_set(Game *game, int side, const char *address);

/* How many seats are neither taken nor kept. */
int kept_seats_to_spare(const Game *game);
