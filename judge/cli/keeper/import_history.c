#include "adjudicator/classic/replay.h"
#include "judge/base/boards.h"
#include "judge/base/config.h"
#include "judge/base/text.h"
#include "judge/cli/subcommand.h"

/* Judges spell one board "Fleet_Rome", "fleet-rome" and "Fleet Rome". */
static bool same_name(const char *a, const char *b)
{
    for (;; a++, b++) {
        while (*a && !g_ascii_isalnum(*a))
            a++;
        while (*b && !g_ascii_isalnum(*b))
            b++;
        if (!*a || g_ascii_tolower(*a) != g_ascii_tolower(*b))
            return !*a && !*b;
    }
}

static DipVariant *find_board(const char *home, const char *wanted, GError **error)
{
    g_auto(GStrv) names = boards_names(home);
    for (char **name = names; *name; name++)
        if (same_name(*name, wanted))
            return boards_load(home, *name, error);
    for (char **name = names; *name; name++) {
        g_autoptr(DipVariant) variant = boards_load(home, *name, NULL);
        if (variant && same_name(variant->title, wanted))
            return g_steal_pointer(&variant);
    }
    fail(error, JUDGE_ERROR_MISSING,
         "there is no variant '%s' here; add it with 'judge import variant', or name another with "
         "--variant",
         wanted);
    return NULL;
}

static bool print_record(const ClassicHistory *history, DipVariant *variant, const char *path,
                         GError **error)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    g_autoptr(GError) fault = NULL;
    g_autoptr(DipRecord) record = classic_replay(history, variant, notes, &fault);
    fputs(notes->str, stderr);
    if (!record)
        return fail(error, JUDGE_ERROR_DATA, "%s: %s", path, fault->message);
    g_autoptr(GString) out = g_string_new(NULL);
    dip_record_print(out, record);
    fputs(out->str, stdout);
    return true;
}

static bool run(Invocation *call, GError **error)
{
    g_autofree char *named = NULL;
    const GOptionEntry options[] = {
        {"variant", 0, 0, G_OPTION_ARG_STRING, &named, "The board, whatever the file says", "V"},
        {0},
    };
    if (!cli_parse(call, options, 1, 1, error))
        return false;
    g_autofree char *text = text_read_file(call->args[0], error);
    if (!text)
        return false;
    g_autoptr(ClassicHistory) history = classic_history_read(text);
    if (!history->variant && history->turns->len == 0)
        return fail(error, JUDGE_ERROR_DATA,
                    "%s has no '::' line and no results; give the text of a judge's answer to "
                    "HISTORY",
                    call->args[0]);
    const char *wanted = history->variant ? history->variant : "standard";
    g_autofree char *home = config_home(call->home);
    g_autoptr(DipVariant) variant = find_board(home, named ? named : wanted, error);
    return variant && print_record(history, variant, call->args[0], error);
}

const Subcommand import_history_subcommand = {
    .name = "import history",
    .arguments = "FILE",
    .summary = "Print a classic judge's HISTORY of a game as a record",
    .details = "Rulings that differ from ours are listed on standard error.",
    .run = run,
};
