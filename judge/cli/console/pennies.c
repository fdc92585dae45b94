/* Penny matching at the keyboard. */
#include <stdio.h>

#include "adjudicator/pennies/machine.h"
#include "judge/base/config.h"
#include "judge/base/entropy.h"
#include "judge/cli/console/console.h"
#include "judge/cli/subcommand.h"
#include "judge/report/pennies_screen.h"

enum { SEED_BYTES = 16, DEFAULT_CALLS = 100, CALLS_ON_SCREEN = 60 };

typedef struct {
    const char *name, *seed;
    PennyMachine *machine;
    int length; /* of the game, in calls */
    GString *calls, *guesses;
    size_t shown; /* calls that a pipe has been told about */
    Console console;
    Page *note; /* the answer to the last line, if that was no call */
} Sitting;

static void show_rules(const Sitting *sitting, Page *page)
{
    page_add(page, "pennies/rules", "calls", DIGITS(sitting->length), NULL);
    page_break(page);
    page_add(page, "pennies/fair_play", "machine", sitting->name, NULL);
    pennies_show_commitment(page, sitting->name, sitting->seed);
    page_break(page);
    page_add(page, "pennies/keys", NULL);
    page_break(page);
}

/* A terminal shows the latest calls; a pipe, those that it has not yet seen. */
static void show_play(Sitting *sitting, Page *page)
{
    size_t count = sitting->calls->len;
    size_t first = sitting->console.terminal ? count - MIN(count, CALLS_ON_SCREEN) : sitting->shown;
    if (first < count) {
        pennies_show_calls(page, sitting->calls->str, sitting->guesses->str, first);
        pennies_show_score(page, sitting->calls->str, sitting->guesses->str);
        page_break(page);
    }
    if (!sitting->console.terminal)
        sitting->shown = count;
}

static char *ask(Sitting *sitting)
{
    g_autoptr(Page) screen = page_new(sitting->note->templates);
    if (sitting->console.terminal)
        show_rules(sitting, screen);
    show_play(sitting, screen);
    page_add_text(screen, sitting->note->text->str);
    page_add(screen, "pennies/progress", "number", DIGITS(sitting->calls->len + 1), "calls",
             DIGITS(sitting->length), NULL);
    g_string_truncate(sitting->note->text, 0);
    return console_ask(&sitting->console, screen->text->str,
                       "abcdefghijklmnopqrstuvwxyz0123456789?");
}

static void take_calls(Sitting *sitting, const char *line)
{
    int left = sitting->length - (int)sitting->calls->len;
    g_autofree char *calls = pennies_accept_calls(line, PENNY_MOST_CALLS, left, sitting->note);
    if (!calls)
        return;
    g_autofree char *guesses = penny_replay(sitting->machine, calls);
    g_string_append(sitting->calls, calls);
    g_string_append_len(sitting->guesses, guesses, (gssize)strlen(calls));
}

static bool means_to_quit(const Sitting *sitting, const char *line)
{
    if (line[1])
        return true;
    g_autoptr(Page) question = page_new(sitting->note->templates);
    page_add(question, "pennies/confirm_quit", NULL);
    return console_confirm_quit(&sitting->console, question->text->str);
}

/* On a terminal each key is a line, so any letter that is no call brings help. */
static bool wants_help(const Sitting *sitting, const char *line)
{
    if (console_said(line, "?") || g_ascii_strcasecmp(line, "help") == 0)
        return true;
    return sitting->console.terminal && g_ascii_isalpha(*line) &&
           !strchr("ht", g_ascii_tolower(*line));
}

static void converse(Sitting *sitting)
{
    if (!sitting->console.terminal)
        show_rules(sitting, sitting->note);
    while ((int)sitting->calls->len < sitting->length) {
        g_autofree char *line = ask(sitting);
        bool says_quit = line && console_said(line, "quit");
        if (!line || (says_quit && means_to_quit(sitting, line)))
            return;
        if (says_quit)
            continue;
        if (wants_help(sitting, line))
            page_add(sitting->note, "pennies/help", NULL);
        else if (*line)
            take_calls(sitting, g_ascii_strncasecmp(line, "call ", 5) == 0 ? line + 5 : line);
    }
}

static void play_game(Sitting *sitting, const char *home)
{
    g_autoptr(Templates) templates = templates_new(home);
    g_autoptr(Page) page = page_new(templates);
    g_autoptr(GString) calls = g_string_new(NULL), guesses = g_string_new(NULL);
    sitting->note = page;
    sitting->calls = calls;
    sitting->guesses = guesses;
    sitting->console = console_open();
    converse(sitting);
    if (sitting->console.terminal)
        pennies_show_commitment(page, sitting->name, sitting->seed);
    show_play(sitting, page);
    console_close(&sitting->console);

    if (calls->len)
        pennies_show_verdict(page, calls->str, guesses->str);
    page_break(page);
    pennies_show_reveal(page, sitting->name, sitting->seed, calls->str, false);
    fputs(page->text->str, stdout);
}

static bool run_pennies(Invocation *call, GError **error)
{
    g_autofree char *name = NULL, *seed = NULL;
    Sitting sitting = {.length = DEFAULT_CALLS};
    const GOptionEntry options[] = {
        {"machine", 0, 0, G_OPTION_ARG_STRING, &name, "Who guesses (default: oracle)", "NAME"},
        {"calls", 0, 0, G_OPTION_ARG_INT, &sitting.length, "The game's length (default: 100)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, "Fixes the machine's coins", "WORD"},
        {0},
    };
    if (!cli_parse(call, options, 0, 0, error))
        return false;
    if (sitting.length < 1 || sitting.length > PENNY_MOST_CALLS)
        return fail(error, JUDGE_ERROR_USAGE, "--calls takes a number from 1 to %d",
                    PENNY_MOST_CALLS);
    sitting.name = name ? name : PENNY_DEFAULT_MACHINE;
    sitting.seed = seed = seed ? seed : entropy_hex(SEED_BYTES);
    g_autoptr(GError) problem = NULL;
    g_autoptr(PennyMachine) machine = penny_machine_new(sitting.name, seed, &problem);
    if (!machine)
        return fail(error, JUDGE_ERROR_USAGE, "%s", problem->message);
    sitting.machine = machine;
    g_autofree char *home = config_home(call->home);
    play_game(&sitting, home);
    return true;
}

const Subcommand pennies_subcommand = {
    .name = "pennies",
    .arguments = "[--machine NAME] [--calls N]",
    .summary = "Play penny matching against a machine that guesses your calls",
    .details = "Press h or t to call, and q to quit. In a pipe it reads lines such as HTTH.\n"
               "Machines: oracle, sagace, sagace-simple, minasi, hagelbarger, shannon,\n"
               "tit-after-tit. See also `judge pennies score`, `replay` and `tournament`.",
    .run = run_pennies,
};
