#include <stdio.h>

#include "judge/cli/keeper/games.h"
#include "judge/game/export.h"

static bool print_record(Game *game, void *data G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    g_autofree char *record = export_record(game, KEEPERS_VIEWPOINT);
    fputs(record, stdout);
    return true;
}

static bool run_export(Invocation *call, GError **error)
{
    return cli_parse(call, NULL, 1, 1, error) &&
           cli_with_game(call, call->args[0], false, print_record, NULL, error);
}

const Subcommand export_subcommand = {
    .name = "export",
    .arguments = "GAME",
    .summary = "Print a game as a record, with the orders now on file",
    .run = run_export,
};
