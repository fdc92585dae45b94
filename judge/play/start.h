/* Starting a game. */
#pragma once
#include "judge/game/game.h"

/* How many more players a forming game needs. */
int game_players_needed(const Game *game);
bool game_is_full(const Game *game);

/* Deals the powers, sets the first deadline and mails everyone. Empty seats are abandoned. */
void game_start(Game *game);
