#include "judge/base/config.h"
#include "judge/cli/keeper/game_files.h"
#include "judge/cli/subcommand.h"

#include <stdio.h>

static bool run(Invocation *call, GError **error)
{
    g_autofree char *variant = NULL;
    g_autofree char *game = NULL;
    const GOptionEntry options[] = {
        {"variant", 0, 0, G_OPTION_ARG_STRING, &variant, "The board, whatever the file says", "V"},
        {"game", 0, 0, G_OPTION_ARG_STRING, &game, "One game of a file that has several", "NAME"},
        {0},
    };
    if (!cli_parse(call, options, 1, 1, error))
        return false;
    g_autofree char *home = config_home(call->home);
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GPtrArray) records =
        game_file_read(&(GameFile){home, call->args[0], variant, game, false, notes}, error);
    fputs(notes->str, stderr);
    for (guint i = 0; records && i < records->len; i++) {
        g_autoptr(GString) out = g_string_new(i ? "\n" : NULL);
        dip_record_print(out, records->pdata[i]);
        fputs(out->str, stdout);
    }
    return records != NULL;
}

const Subcommand import_history_subcommand = {
    .name = "import history",
    .arguments = "FILE",
    .summary = "Print a game from another judge or program as a record",
    .details = "FILE is a judge's HISTORY, LIST or results, as text, saved mail or an mbox;\n"
               "or saved games of the Python diplomacy package.\n"
               "Rulings that differ from ours are listed on standard error.",
    .run = run,
};
