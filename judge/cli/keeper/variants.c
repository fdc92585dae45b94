#include <stdio.h>

#include "judge/base/boards.h"
#include "judge/base/config.h"
#include "judge/cli/subcommand.h"

static void print_row(const DipVariant *variant)
{
    printf("%-14s %6d %9d %7d %6d  %s\n", variant->name, variant->power_count,
           variant->province_count, variant->center_count, variant->rules.centers_to_win,
           variant->designer ? variant->designer : "-");
}

/* One faulty file does not hide the other boards. */
static bool list_variants(const char *home, GError **error)
{
    g_auto(GStrv) names = boards_names(home);
    g_autoptr(GString) faults = g_string_new(NULL);
    puts("variant        powers provinces centers to win  designer");
    for (char **name = names; *name; name++) {
        g_autoptr(GError) fault = NULL;
        g_autoptr(DipVariant) variant = boards_load(home, *name, &fault);
        if (variant)
            print_row(variant);
        else
            g_string_append_printf(faults, "%s%s", faults->len ? "\n" : "", fault->message);
    }
    return !faults->len || fail(error, JUDGE_ERROR_DATA, "%s", faults->str);
}

static bool run_variants(Invocation *call, GError **error)
{
    if (!cli_parse(call, NULL, 0, 1, error))
        return false;
    g_autofree char *home = config_home(call->home);
    if (!call->count)
        return list_variants(home, error);
    g_autofree char *text = boards_text(home, call->args[0], error);
    if (text)
        fputs(text, stdout);
    return text != NULL;
}

const Subcommand variants_subcommand = {
    .name = "variants",
    .arguments = "[NAME]",
    .summary = "List the Diplomacy boards, or print the file of one",
    .details = "To add a board, save a file as variants/NAME.variant in the judge's home.\n"
               "The list checks every file, and gives the line and cause of a fault.",
    .run = run_variants,
};
