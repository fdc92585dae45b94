/* What follows a result in a tournament. */
#pragma once
#include "judge/game/game.h"

/* If any board has ended or been reopened since the last call: mails the standings, and ends the
 * tournament, takes its end back, or under AUTO START begins the next round. */
void tournament_follow_results(Game *game);
