/* How a game stands or ended, in a few words that anyone may read. */
#pragma once
#include "judge/game/game.h"

/* "won by Russia", "in play, F1903M". The caller frees it. */
char *outcome_words(const Game *game);
