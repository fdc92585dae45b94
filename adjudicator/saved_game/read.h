/* Saved games of the Python `diplomacy` package, played again by our rules (docs/importing.md). */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "adjudicator/saved_game/json.h"

/* A game's id, or NULL; and our name for its board, which the caller frees. */
const char *saved_game_name(JsonNode *game);
char *saved_game_variant(JsonNode *game);

/* Returns the game as a record, and appends a line to `notes` for each ruling that differs. Where
 * one would change the board, orders are changed so that the record leads to what really
 * happened. */
DipRecord *saved_game_read(JsonNode *game, DipVariant *variant, GString *notes, GError **error);
