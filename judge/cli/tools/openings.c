/* `judge openings`: how many sets of first-turn orders a board has. */
#include <stdio.h>

#include "adjudicator/diplomat/openings.h"
#include "judge/base/boards.h"
#include "judge/base/config.h"
#include "judge/cli/subcommand.h"

static bool run_openings(Invocation *call, GError **error)
{
    g_autofree char *name = NULL;
    const GOptionEntry options[] = {
        {"variant", 0, 0, G_OPTION_ARG_STRING, &name, "The board (default: standard)", "V"},
        {0},
    };
    if (!cli_parse(call, options, 0, 0, error))
        return false;
    g_autofree char *home = config_home(call->home);
    g_autoptr(DipVariant) variant = boards_load(home, name ? name : "standard", error);
    if (!variant)
        return false;
    DipPosition start;
    dip_position_start(&start, variant);
    g_autofree char *digits = dip_count_openings(&start);
    if (!digits)
        return fail(error, JUDGE_ERROR_DATA,
                    "%s is too large to count: it has too many units within reach of each other, "
                    "or the count passes 38 digits",
                    variant->name);
    puts(digits);
    return true;
}

const Subcommand openings_subcommand = {
    .name = "openings",
    .arguments = "[--variant V]",
    .summary = "Count the sets of first-turn orders with no void support",
    .details = "Every unit is ordered. On a board that starts with builds, it counts the ways to\n"
               "make them all.",
    .run = run_openings,
};
