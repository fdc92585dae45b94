/* A game's public history, to take away. */
#pragma once
#include "judge/game/game.h"

/* The history as a mailbox in the mboxrd format, oldest first. It stops before `most_bytes`, and
 * *whole says whether it held everything. The caller frees it. */
char *archive_mbox(const Game *game, const Seat *reader, size_t most_bytes, bool *whole);

/* The history as an array of SitePosts, which it frees. Dates are in the game's zone. */
GArray *archive_posts(const Game *game);
GArray *archive_posts_for(const Game *game, const Seat *reader);
