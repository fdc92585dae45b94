/* A game's summary: who played, the centers by year and, once it is over, scores and story. */
#pragma once
#include "judge/game/game.h"

void summary_write(const Game *game, const Seat *reader, GTimeZone *zone, Page *page);

/* Mails it to every seat, and to everyone who has held a power. */
void summary_send(Game *game);
