/* The page about a game: its seats and settings, and what a player or master can do besides
 * ordering. */
#pragma once
#include "judge/web/visit.h"

void about_show(Visit *visit);

/* Whether visit->game has room for the reader as a player. */
bool about_may_join(const Visit *visit);
