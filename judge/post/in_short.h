/* A game's timing and main settings in plain words, for those who do not know the classic lines. */
#pragma once
#include "judge/game/game.h"

void in_short_describe(const Game *game, Page *page);
