/* What the subcommands that work on a game share. */
#pragma once
#include "judge/cli/subcommand.h"
#include "judge/game/game.h"

typedef bool (*GameTask)(Game *game, void *data, GError **error);

/* Sets *error, and returns false. */
bool cli_no_such_game(const char *name, GError **error);

/* Opens the judge and does a task on the named game, which must exist. Unless it `writes`, it runs
 * without the lock; if it does, the mail that it queues is sent. */
bool cli_with_game(const Invocation *call, const char *name, bool writes, GameTask task, void *data,
                   GError **error);
