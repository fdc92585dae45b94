/* A game's settings, in the classic judge's lines. */
#pragma once
#include "judge/game/game.h"

/* The block that LIST shows, from "  Move    clock" to the winning centers. */
void parameters_describe(const Game *game, Page *page);

/* "Fog" or "Blind", to follow the variant's name; or NULL. The caller frees it. */
char *parameters_hiding(const Game *game);
