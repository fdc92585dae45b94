/* `judge hear`: what a diplomat takes from a piece of press. */
#include <stdio.h>

#include "adjudicator/english/press.h"
#include "judge/base/boards.h"
#include "judge/base/config.h"
#include "judge/base/text.h"
#include "judge/cli/subcommand.h"
#include "judge/cli/tools/diplomats.h"

static bool print_reading(const DipPosition *position, DipPower speaker, DipPower hearer,
                          GError **error)
{
    g_autofree char *text = text_read_file(NULL, error);
    if (!text)
        return false;
    g_autoptr(DipPress) press = dip_press_read(position, speaker, hearer, text);
    g_autoptr(GString) out = g_string_new(NULL);
    dip_press_print(out, position->variant, press);
    fputs(out->str, stdout);
    return true;
}

static bool run_hear(Invocation *call, GError **error)
{
    g_autofree char *from = NULL, *to = NULL;
    const GOptionEntry options[] = {
        {"from", 0, 0, G_OPTION_ARG_STRING, &from, "Who wrote the press", "POWER"},
        {"to", 0, 0, G_OPTION_ARG_STRING, &to, "Who reads it", "POWER"},
        {0},
    };
    if (!cli_parse(call, options, 1, 1, error))
        return false;
    if (g_str_equal(call->args[0], "-"))
        return fail(error, JUDGE_ERROR_USAGE,
                    "standard input is for the press; name a file for the record");
    g_autofree char *home = config_home(call->home);
    g_autoptr(GPtrArray) records = boards_read_records(home, call->args[0], error);
    if (!records)
        return false;
    const DipRecord *record = records->pdata[records->len - 1];
    DipPower speaker, hearer;
    if (!cli_power(record->variant, "--from", from, &speaker, error) ||
        !cli_power(record->variant, "--to", to, &hearer, error))
        return false;
    if (speaker == hearer)
        return fail(error, JUDGE_ERROR_USAGE, "--from and --to must name different powers");
    return print_reading(&dip_record_last(record)->position, speaker, hearer, error);
}

const Subcommand hear_subcommand = {
    .name = "hear",
    .arguments = "FILE --from POWER --to POWER",
    .summary = "Print what a computer diplomat takes from the press on standard input",
    .details = "The press is read at the last position of the record in FILE.\n"
               "Example: echo 'Can we keep Burgundy empty?' | judge hear game.txt --from F --to G",
    .run = run_hear,
};
