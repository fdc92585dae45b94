/* Who may join a game. */
#pragma once
#include "judge/game/game.h"

/* NULL if the game admits this address as a player or an observer; else the template that says
 * why not, which takes {{game}}. */
const char *admission_refusal(const Game *game, const char *address, Role role);

/* The level that a REGISTER form names, or LEVEL_ANY if it is none of them. */
Level level_named(const char *word);
