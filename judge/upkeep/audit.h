/* Checks a game against itself. */
#pragma once
#include "judge/game/game.h"

/* Replays every turn, and fails with a JUDGE_ERROR_DATA at the first that does not lead to the
 * position stored after it, or if the game would not be woken when it should. */
bool audit_game(const Game *game, GError **error);

/* Whether a position is the stored one, apart from house rules, which a master may have changed. */
bool audit_position(const Game *game, const Turn *reached, const TurnRow *stored, GError **error);
