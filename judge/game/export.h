/* A game as a record (docs/records.md). */
#pragma once
#include "judge/game/game.h"

/* The keeper sees everything. */
#define KEEPERS_VIEWPOINT ((Viewpoint){.side = NO_SIDE, .sees_board = true, .sees_orders = true})

/* Each turn as the reader sees it, and the orders on file only if he sees everyone's. Players are
 * named unless that is a secret from the public. The caller frees the text. */
char *export_record(const Game *game, Viewpoint reader);
