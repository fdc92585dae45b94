#include <stdio.h>

#include "adjudicator/saved_game/write.h"
#include "judge/base/config.h"
#include "judge/cli/keeper/game_files.h"
#include "judge/cli/keeper/games.h"
#include "judge/game/export.h"

static bool print_as(const GPtrArray *records, bool as_saved_game, GError **error)
{
    for (guint i = 0; i < records->len; i++) {
        const DipRecord *record = records->pdata[i];
        if (as_saved_game && dip_record_last(record)->position.is_view)
            return fail(error, JUDGE_ERROR_DATA,
                        "this record is one reader's view of a game with hidden units, and the "
                        "diplomacy format needs the whole board");
        g_autoptr(GString) out = g_string_new(NULL);
        g_autofree char *json = as_saved_game ? saved_game_write(record) : NULL;
        if (json)
            g_string_printf(out, "%s\n", json);
        else
            dip_record_print(out, record);
        fputs(out->str, stdout);
    }
    return true;
}

static bool print_game(Game *game, void *data, GError **error)
{
    const bool *as_saved_game = data;
    g_autofree char *text = export_record(game, KEEPERS_VIEWPOINT);
    if (!*as_saved_game) {
        fputs(text, stdout);
        return true;
    }
    if (!game->rules->board || !game_has_started(game))
        return fail(error, JUDGE_ERROR_DATA,
                    "the diplomacy format is only for games of Diplomacy that have started");
    g_autoptr(GString) notes = g_string_new(NULL);
    GameFile file = {game->judge->config->home, game->row->name, .may_be_record = true, notes};
    g_autoptr(GPtrArray) records = game_file_parse(&file, text, strlen(text), error);
    return records && print_as(records, true, error);
}

static bool print_file(const Invocation *call, const char *path, bool as_saved_game, GError **error)
{
    g_autofree char *home = config_home(call->home);
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GPtrArray) records =
        game_file_read(&(GameFile){home, path, NULL, call->args[0], true, notes}, error);
    fputs(notes->str, stderr);
    return records && print_as(records, as_saved_game, error);
}

static bool run_export(Invocation *call, GError **error)
{
    g_autofree char *format = NULL;
    g_autofree char *path = NULL;
    const GOptionEntry options[] = {
        {"format", 0, 0, G_OPTION_ARG_STRING, &format,
         "record (the default), or diplomacy for the Python package", "FORMAT"},
        {"from", 0, 0, G_OPTION_ARG_FILENAME, &path, "Take the games from a file, such as a record",
         "FILE"},
        {0},
    };
    if (!cli_parse(call, options, 0, 1, error))
        return false;
    bool as_saved_game = format && g_ascii_strcasecmp(format, "diplomacy") == 0;
    if (format && !as_saved_game && g_ascii_strcasecmp(format, "record") != 0)
        return fail(error, JUDGE_ERROR_USAGE, "--format is record or diplomacy, not '%s'", format);
    if (path)
        return print_file(call, path, as_saved_game, error);
    if (call->count == 0)
        return fail(error, JUDGE_ERROR_USAGE, "name a GAME to export, or give --from FILE");
    return cli_with_game(call, call->args[0], false, print_game, &as_saved_game, error);
}

const Subcommand export_subcommand = {
    .name = "export",
    .arguments = "GAME",
    .summary = "Print a game as a record, with the orders now on file",
    .details = "With --from, GAME may be left out: every game in the file is printed.",
    .run = run_export,
};
