/* The standby list: people who want to hear of open seats. */
#pragma once
#include "judge/game/game.h"

/* Tells those on the list whom the game would admit that a seat has opened, if the game is listed.
 * Nobody hears of one game twice in a day. */
void standby_tell(Game *game, const Seat *seat);
