/* `judge suggest`: a computer player's orders for a position. */
#include <stdio.h>

#include "adjudicator/diplomacy/sight.h"
#include "adjudicator/diplomat/guess.h"
#include "judge/base/boards.h"
#include "judge/base/config.h"
#include "judge/cli/subcommand.h"
#include "judge/cli/tools/diplomats.h"

static void print_orders(const DipRecord *record, DipPlayer *player, Allowance *allowance, Rng *rng)
{
    if (record->solo != DIP_NONE || record->draw)
        return;
    DipOrder orders[DIP_MAX_PROVINCES];
    DipEffort effort = allowance_start(allowance);
    effort.likeliest = true;
    size_t count = dip_player_orders(player, record, &effort, rng, orders);
    g_autoptr(GString) out = g_string_new(NULL);
    dip_orders_print(out, record->variant, orders, count);
    fputs(out->str, stdout);
}

/* In a game with hidden units, the board as a power would guess it; otherwise NULL. */
static DipRecord *guess_board(const DipRecord *record, DipPower power, Rng *rng)
{
    DipPosition seen, guess;
    dip_see_position(&dip_record_last(record)->position, power, &seen);
    if (!seen.is_view || record->solo != DIP_NONE || record->draw)
        return NULL;
    dip_guess_position(&seen, rng, &guess);
    return dip_record_new(NULL, record->variant, &guess);
}

static bool run_suggest(Invocation *call, GError **error)
{
    g_autofree char *power_name = NULL, *player_name = NULL, *seed = NULL;
    Allowance allowance = {.milliseconds = DEFAULT_THINKING_MS};
    const GOptionEntry options[] = {
        {"power", 0, 0, G_OPTION_ARG_STRING, &power_name, "Whose orders", "NAME"},
        {"player", 0, 0, G_OPTION_ARG_STRING, &player_name,
         "diplomat (the default), wary, mimic, greedy or random", "NAME"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, "Make the choices repeatable", "N"},
        ALLOWANCE_OPTIONS(allowance),
        {0},
    };
    Rng rng;
    DipPlayerKind kind = DIP_PLAYER_DIPLOMAT;
    if (!cli_parse(call, options, 1, 1, error) || !cli_rng(seed, &rng, error) ||
        !allowance_check(&allowance, error) ||
        (player_name && !cli_player_kind(player_name, &kind, error)))
        return false;
    g_autofree char *home = config_home(call->home);
    g_autoptr(GPtrArray) records = boards_read_records(home, call->args[0], error);
    if (!records)
        return false;
    const DipRecord *record = records->pdata[records->len - 1];
    DipPower power;
    if (!cli_power(record->variant, "--power", power_name, &power, error))
        return false;
    const DipPosition *position = &dip_record_last(record)->position;
    if (!dip_knows_power(position, power))
        return fail(error, JUDGE_ERROR_DATA, "the record has only what another reader saw");
    g_autoptr(DipRecord) guess = guess_board(record, power, &rng);
    g_autoptr(DipPlayer) player = dip_player_new(kind, power);
    print_orders(guess ? guess : record, player, &allowance, &rng);
    return true;
}

const Subcommand suggest_subcommand = {
    .name = "suggest",
    .arguments = "FILE --power NAME",
    .summary = "Print a computer player's orders for a record's last position",
    .details = "FILE may be - for standard input. Of several records, the last is used.\n"
               "Example: echo 'variant standard' | judge suggest - --power France",
    .run = run_suggest,
};
