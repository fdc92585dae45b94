/* What the PLAY commands share: a game against the computer, with no master and no deadlines. */
#pragma once
#include "judge/commands/command.h"

/* Makes a forming game that is unlisted and unrated. With a NULL name and password the judge picks
 * a name, and the seat is played by reply. NULL if the line is refused. Follow it with play_begin.
 * `hash` is set for play_begin. */
Game *play_create(Request *request, const char *variant, const char *name, const char *password,
                  const char **hash);

/* Seats the sender at `side` and signs him on, and gives every other side to the computer.
 * `level` may be NULL. The game starts at the end of the mail, or at timer_settle. */
void play_begin(Request *request, Game *game, int side, const char *hash, const char *level);
