/* Starting a game. */
#pragma once
#include "judge/game/game.h"

/* Deals the powers, sets the first deadline and mails everyone. Empty seats are abandoned. */
void game_start(Game *game);
