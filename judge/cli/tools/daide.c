#include "judge/base/boards.h"
#include "judge/base/config.h"
#include "judge/cli/subcommand.h"
#include "judge/cli/tools/diplomats.h"
#include "judge/daide/server.h"

#include <stdio.h>

static DipRecord *resumed_game(const char *home, const char *path, const char *variant,
                               GError **error)
{
    g_autoptr(GPtrArray) records = boards_read_records(home, path, error);
    if (!records)
        return NULL;
    const DipRecord *record = records->pdata[0];
    if (records->len > 1)
        fail(error, JUDGE_ERROR_DATA, "%s holds %u games; --resume takes a file of one", path,
             records->len);
    else if (dip_record_last(record)->position.rules.hiding)
        fail(error, JUDGE_ERROR_DATA, "%s is a game with hidden units, which DAIDE does not have",
             path);
    else if (variant && g_ascii_strcasecmp(variant, record->variant->name) != 0)
        fail(error, JUDGE_ERROR_USAGE, "%s is a game of %s; leave out --variant", path,
             record->variant->name);
    else
        return g_ptr_array_steal_index(records, 0);
    return NULL;
}

static DipRecord *new_game(const char *home, const char *name, GError **error)
{
    g_autoptr(DipVariant) variant = boards_load(home, name ? name : "standard", error);
    return variant ? dip_record_new("daide", variant, NULL) : NULL;
}

static void announce(GSocket *listener)
{
    g_autofree char *address = server_address(listener);
    fprintf(stderr, "listening on %s\n", address);
}

static bool host_game(DipRecord *record, const HostOptions *options, const char *where,
                      GError **error)
{
    g_autoptr(Host) host = host_new(record, options, error);
    g_autoptr(GSocket) listener = host ? server_listen(where, error) : NULL;
    if (!listener)
        return false;
    server_run(listener, host, announce);
    g_autoptr(GString) text = g_string_new(NULL);
    dip_record_print(text, record);
    fputs(text->str, stdout);
    return true;
}

static bool run(Invocation *call, GError **error)
{
    g_autofree char *where = NULL, *variant = NULL, *resume = NULL, *player = NULL, *seed = NULL;
    HostOptions host = {.milliseconds = DEFAULT_THINKING_MS};
    const GOptionEntry options[] = {
        {"listen", 0, 0, G_OPTION_ARG_STRING, &where, "Default: 127.0.0.1:16713", "HOST:PORT"},
        {"variant", 0, 0, G_OPTION_ARG_STRING, &variant, "The board; default: standard", "V"},
        {"computers", 0, 0, G_OPTION_ARG_INT, &host.computers, "Seats for our own players", "N"},
        {"player", 0, 0, G_OPTION_ARG_STRING, &player, "Which of them; default: diplomat", "NAME"},
        {"ms", 0, 0, G_OPTION_ARG_INT, &host.milliseconds, "Their time to think; default: 100",
         "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, "Seed their chance", "N"},
        {"until", 0, 0, G_OPTION_ARG_INT, &host.until, "End in a draw after this year", "YEAR"},
        {"seconds", 0, 0, G_OPTION_ARG_INT, &host.seconds, "Each phase's deadline", "N"},
        {"no-press", 0, 0, G_OPTION_ARG_NONE, &host.no_press, "Play at level 0, without press",
         NULL},
        {"resume", 0, 0, G_OPTION_ARG_FILENAME, &resume, "Go on from a record", "FILE"},
        {0},
    };
    if (!cli_parse(call, options, 0, 0, error) || !cli_rng(seed, &host.rng, error))
        return false;
    if (player && !cli_player_kind(player, &host.player, error))
        return false;
    if (host.milliseconds < 1)
        return fail(error, JUDGE_ERROR_USAGE, "--ms must be 1 or more");
    g_autofree char *home = config_home(call->home);
    g_autoptr(DipRecord) record =
        resume ? resumed_game(home, resume, variant, error) : new_game(home, variant, error);
    return record && host_game(record, &host, where ? where : "127.0.0.1", error);
}

const Subcommand daide_subcommand = {
    .name = "daide",
    .arguments = "",
    .summary = "Host a game for DAIDE clients",
    .details = "Prints the game's record when it ends, or on SIGINT or SIGTERM.",
    .run = run,
};
