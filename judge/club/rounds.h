/* Starting a tournament's next round. */
#pragma once
#include "judge/game/game.h"

/* Seats the round and starts its boards, and says so on `page`. A round that cannot be played
 * changes nothing: then it says why, and returns false. */
bool round_start(Game *game, Page *page);
