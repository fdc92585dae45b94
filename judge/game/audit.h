/* Checks a game against itself. */
#pragma once
#include "judge/game/game.h"

/* Replays every turn, and fails with a JUDGE_ERROR_DATA at the first that does not lead to the
 * position stored after it, or if the game would not be woken when it should. */
bool audit_game(const Game *game, GError **error);
