#include "judge/cli/keeper/game_files.h"
#include "judge/cli/subcommand.h"
#include "judge/game/seats.h"
#include "judge/mail/address.h"
#include "judge/serve/send.h"
#include "judge/upkeep/import.h"

#include "judge/play/transaction.h"
#include <stdio.h>

typedef struct {
    GameImport game;
    GPtrArray *addresses; /* owns those in the game */
    GString *summary;
} Import;

/* NULL if the text is no address that a person reads. */
static const char *keep_address(Import *import, const char *typed)
{
    char *address = address_normalize(typed);
    g_ptr_array_add(import->addresses, address);
    return address && !address_is_robot(address) ? address : NULL;
}

static bool name_player(Import *import, const char *option, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(option, "=", 2);
    const DipVariant *variant = import->game.record->variant;
    int power = parts[0] && parts[1] ? dip_find_power(variant, parts[0]) : DIP_NONE;
    const char *address = power == DIP_NONE ? NULL : keep_address(import, parts[1]);
    if (power == DIP_NONE || (!address && *parts[1]))
        return fail(error, JUDGE_ERROR_USAGE,
                    "--player takes a power and an address, as in %s=ann@example.org, not '%s'",
                    variant->powers[0].name, option);
    import->game.players[power] = address;
    return true;
}

static bool name_people(Import *import, const char *master, GStrv players, GError **error)
{
    GameImport *game = &import->game;
    game->master = keep_address(import, master);
    if (master && !game->master)
        return fail(error, JUDGE_ERROR_USAGE, "the master needs a person's address, not '%s'",
                    master);
    for (int power = 0; power < game->record->variant->power_count; power++)
        game->players[power] = keep_address(import, game->record->players[power]);
    for (; players && *players; players++)
        if (!name_player(import, *players, error))
            return false;
    return true;
}

static void summarize(const Game *game, GString *summary)
{
    bool over = game->row->state == GAME_OVER;
    g_string_printf(summary, "Game '%s' is %s at %s.\n", game->row->name, over ? "over" : "running",
                    game->turn->phase);
    for_each_seat (seat, game)
        if (!over && seat_is_open(game, seat))
            g_string_append_printf(summary, "%s is open to whoever sends SIGNON %c%s PASSWORD.\n",
                                   seat_side(game, seat)->name, seat_letter(game, seat),
                                   game->row->name);
    if (!over && !game_count_seats(game, ROLE_MASTER))
        g_string_append(summary, "It has no master: neither --master nor a keeper was given.\n");
}

static void create(Judge *judge, void *data)
{
    Import *import = data;
    GError *error = NULL;
    const Game *game = import_game(judge, &import->game, &error);
    if (game)
        summarize(game, import->summary);
    if (error)
        db_fail(judge->db, error);
}

static bool run(Invocation *call, GError **error)
{
    g_autofree char *master = NULL;
    g_auto(GStrv) players = NULL;
    g_autofree char *variant = NULL;
    g_autofree char *game = NULL;
    gboolean gunboat = FALSE;
    const GOptionEntry options[] = {
        {"master", 0, 0, G_OPTION_ARG_STRING, &master, "Default: the keeper", "ADDRESS"},
        {"player", 0, 0, G_OPTION_ARG_STRING_ARRAY, &players, "Who plays a power", "POWER=ADDRESS"},
        {"gunboat", 0, 0, G_OPTION_ARG_NONE, &gunboat, "Hide who plays", NULL},
        {"variant", 0, 0, G_OPTION_ARG_STRING, &variant, "The board, whatever the file says", "V"},
        {"game", 0, 0, G_OPTION_ARG_STRING, &game, "One game of a file that has several", "NAME"},
        {0},
    };
    if (!cli_parse(call, options, 2, 2, error))
        return false;
    g_autoptr(Judge) judge = judge_open(call->home, error);
    if (!judge)
        return false;
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GPtrArray) records = game_file_read(
        &(GameFile){judge->config->home, call->args[1], variant, game, true, notes}, error);
    fputs(notes->str, stderr);
    if (!records)
        return false;
    if (records->len > 1)
        return fail(error, JUDGE_ERROR_DATA, "%s holds %u games; choose one with --game NAME",
                    call->args[1], records->len);
    g_autofree char *name = g_ascii_strdown(call->args[0], -1);
    g_autoptr(GPtrArray) addresses = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) summary = g_string_new(NULL);
    Import import = {
        {.name = name, .record = records->pdata[0], .gunboat = gunboat}, addresses, summary};
    if (!name_people(&import, master ? master : judge->config->keeper, players, error) ||
        !judge_transact(judge, create, &import, error))
        return false;
    fputs(summary->str, stdout);
    return send_queued(judge, NULL, error);
}

const Subcommand import_game_subcommand = {
    .name = "import game",
    .arguments = "NAME FILE",
    .summary = "Set up a game from a file, so that it can go on here",
    .details = "FILE is a record, or anything that 'import history' reads.\n"
               "The master and players are mailed a code with which to choose a password.\n"
               "A power with no address, from --player or the record, is open to SIGNON.",
    .run = run,
};
