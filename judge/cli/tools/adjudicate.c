#include <stdio.h>

#include "judge/base/boards.h"
#include "judge/base/config.h"
#include "judge/cli/subcommand.h"
#include "judge/report/results.h"

static bool run_adjudicate(Invocation *call, GError **error)
{
    gboolean report = false;
    const GOptionEntry options[] = {
        {"report", 0, 0, G_OPTION_ARG_NONE, &report, "Print turn reports, with reasons", NULL},
        {0},
    };
    if (!cli_parse(call, options, 0, 1, error))
        return false;
    g_autofree char *home = config_home(call->home);
    g_autoptr(GPtrArray) records = boards_read_records(home, call->args[0], error);
    if (!records)
        return false;

    g_autoptr(Templates) templates = templates_new(home);
    for (guint i = 0; i < records->len; i++) {
        g_autoptr(Page) page = page_new(templates);
        if (report)
            report_record(page, records->pdata[i]);
        else
            dip_record_print(page->text, records->pdata[i]);
        printf("%s%s", i ? "\n" : "", page->text->str);
    }
    return true;
}

const Subcommand adjudicate_subcommand = {
    .name = "adjudicate",
    .arguments = "[FILE]",
    .summary = "Work out the results of the orders in a Diplomacy record",
    .details = "Reads records from FILE or standard input, and prints each with the position\n"
               "after every set of orders. A comment explains each order that is ignored.\n"
               "For example:\n\n"
               "  printf 'orders S1901M\\nFrance: A par - bur\\n' | judge adjudicate --report",
    .run = run_adjudicate,
};
