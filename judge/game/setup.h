/* Making a game, and choosing its board and rules. */
#pragma once
#include "judge/game/game.h"

/* 1 to 19 letters and digits, and not "full". */
bool game_name_is_valid(const char *name);

/* A forming game with no seats. `variant` is a board's name, or a small game's. NULL, with a
 * JUDGE_ERROR_MISSING or JUDGE_ERROR_DATA, if there is no such variant or its file is faulty. */
Game *game_create(Judge *judge, const char *name, const char *variant, GError **error);

/* Gives a forming game another board, and that board's rules; hidden units stay hidden. Fails as
 * game_create does, and with JUDGE_ERROR_USAGE if more players have joined than it seats; then
 * nothing has changed. */
bool game_set_variant(Game *game, const char *variant, GError **error);

/* Makes a forming game's start anew, now that its computers have their sides. `level` may be NULL.
 */
void game_set_up_again(Game *game, const char *level);

/* Changes the rules from the current position on. Zeros leave a rule as it is. Orders on file
 * that the new rules forbid are dropped. */
void game_set_house_rules(Game *game, HouseRules change);

/* Whether the game is played in fog, or blind with or without BCENTERS. */
bool game_hides_as(const Game *game, Hiding named);
