/* Finds the subcommand, runs it, and turns its error into a message and an exit status. */
#include <locale.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>

#include "judge/cli/log.h"
#include "judge/cli/subcommand.h"

static gint compare_by_name(gconstpointer a, gconstpointer b)
{
    return strcmp(((const Subcommand *)a)->name, ((const Subcommand *)b)->name);
}

static void print_overview(FILE *out, const char *prefix)
{
    g_autoptr(GSList) sorted = NULL;
    for (const Subcommand *const *each = all_subcommands; *each; each++)
        if (g_str_has_prefix((*each)->name, prefix))
            sorted = g_slist_insert_sorted(sorted, (gpointer)*each, compare_by_name);

    fputs("judge: a play-by-mail judge for Diplomacy, GOPS and penny matching\n\n"
          "Usage: judge [--home DIR] COMMAND [ARGUMENTS]\n"
          "       judge COMMAND --help\n"
          "       judge --version\n\n",
          out);
    for (GSList *item = sorted; item; item = item->next) {
        const Subcommand *subcommand = item->data;
        fprintf(out, "  %-19s %s\n", subcommand->name, subcommand->summary);
    }
}

static const Subcommand *named(const char *name)
{
    for (const Subcommand *const *each = all_subcommands; *each; each++)
        if (g_str_equal((*each)->name, name))
            return *each;
    return NULL;
}

/* Prefers a name of two words, and moves *words past the name. */
static const Subcommand *take_subcommand(char ***words)
{
    char **at = *words;
    g_autofree char *pair = at[1] ? g_strconcat(at[0], " ", at[1], NULL) : NULL;
    const Subcommand *found = pair ? named(pair) : NULL;
    *words += found ? 2 : 1;
    return found ? found : named(at[0]);
}

/* Answers `judge import` with the commands that start so, and anything else with an error. */
static int explain_unknown(char **words)
{
    g_autofree char *prefix = g_strconcat(words[0], " ", NULL);
    bool asked = words[1] && g_str_equal(words[1], "--help");
    for (const Subcommand *const *each = all_subcommands; *each; each++)
        if (g_str_has_prefix((*each)->name, prefix)) {
            print_overview(asked ? stdout : stderr, prefix);
            return asked ? EX_OK : EX_USAGE;
        }
    fprintf(stderr, "judge: there is no command '%s'. `judge --help` lists them.\n", words[0]);
    return EX_USAGE;
}

static int exit_status(const Subcommand *subcommand, const GError *error)
{
    if (subcommand->failure_status)
        return subcommand->failure_status;
    if (error->domain == JUDGE_ERROR)
        return error->code;
    if (error->domain == G_FILE_ERROR)
        return error->code == G_FILE_ERROR_NOENT ? EX_NOINPUT : EX_TEMPFAIL;
    /* The database's errors pass; the adjudicator's are all about its input. */
    return error->domain == g_quark_try_string("db") ? EX_TEMPFAIL : EX_DATAERR;
}

static int run(const Subcommand *subcommand, char **words, const char *home)
{
    g_autofree char *title = g_strconcat("judge ", subcommand->name, NULL);
    g_set_prgname(title);
    log_as_command();
    g_autoptr(GStrvBuilder) line = g_strv_builder_new();
    g_strv_builder_add(line, title);
    g_strv_builder_addv(line, (const char **)words);

    Invocation call = {
        .subcommand = subcommand, .words = g_strv_builder_end(line), .home = g_strdup(home)};
    g_autoptr(GError) error = NULL;
    if (subcommand->run(&call, &error) && (fflush(stdout) != 0 || ferror(stdout)))
        fail(&error, JUDGE_ERROR_TEMPORARY, "cannot write the output");
    g_strfreev(call.words);
    g_free(call.home);
    if (!error)
        return EX_OK;
    fprintf(stderr, "%s: %s\n", title, error->message);
    return exit_status(subcommand, error);
}

static int help(char **words)
{
    const Subcommand *subcommand = *words ? take_subcommand(&words) : NULL;
    if (subcommand)
        return run(subcommand, (char *[]){"--help", NULL}, NULL);
    print_overview(stdout, "");
    return EX_OK;
}

static const char *take_home(char ***words)
{
    char **at = *words;
    if (at[0] && g_str_has_prefix(at[0], "--home=")) {
        *words += 1;
        return at[0] + strlen("--home=");
    }
    if (at[0] && at[1] && g_str_equal(at[0], "--home")) {
        *words += 2;
        return at[1];
    }
    return NULL;
}

int main(int argc G_GNUC_UNUSED, char **argv)
{
    /* Text is UTF-8 and numbers are C's, wherever the judge runs. */
    setlocale(LC_CTYPE, "C.UTF-8");
    /* A full disk is an error to report, not a reason to die. */
    signal(SIGXFSZ, SIG_IGN);
    if (sodium_init() < 0)
        return EX_TEMPFAIL;

    char **words = argv + 1;
    const char *home = take_home(&words);
    if (!*words) {
        print_overview(stderr, "");
        return EX_USAGE;
    }
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, *words))
        return help(words + 1);
    if (g_str_equal(*words, "--version")) {
        puts("judge " JUDGE_VERSION);
        return EX_OK;
    }
    char **rest = words;
    const Subcommand *subcommand = take_subcommand(&rest);
    return subcommand ? run(subcommand, rest, home) : explain_unknown(words);
}
