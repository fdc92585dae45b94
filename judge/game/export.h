/* A game as a record (docs/records.md). */
#pragma once
#include "judge/game/game.h"

typedef enum {
    EXPORT_PUBLIC,       /* what anyone may read */
    EXPORT_WITH_PENDING, /* for the keeper: also the orders on file */
} ExportScope;

/* Players are named unless that is a secret. The caller frees the text. A small game's positions
 * hold secrets, so its record is only for the keeper. */
char *export_record(const Game *game, ExportScope scope);
