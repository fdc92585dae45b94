/* The subcommands that put penny machines to the test: score, replay and tournament. */
#include <stdio.h>

#include "adjudicator/pennies/match.h"
#include "judge/base/text.h"
#include "judge/cli/subcommand.h"

enum { MOST_GAMES = 1000 };

static PennyMachine *machine_named(const char *name, const char *seed, GError **error)
{
    g_autoptr(GError) problem = NULL;
    PennyMachine *machine = penny_machine_new(name ? name : PENNY_DEFAULT_MACHINE, seed, &problem);
    if (!machine)
        fail(error, JUDGE_ERROR_USAGE, "%s", problem->message);
    return machine;
}

static char *read_calls(const char *text, GError **error)
{
    g_autofree char *stray = NULL;
    g_autofree char *calls = penny_read_calls(text, &stray);
    if (calls && strlen(calls) <= PENNY_MOST_CALLS)
        return g_steal_pointer(&calls);
    if (calls)
        fail(error, JUDGE_ERROR_DATA, "%zu calls are too many; a game has at most %d",
             strlen(calls), PENNY_MOST_CALLS);
    else
        fail(error, JUDGE_ERROR_DATA, "'%s' is not a call; use only H and T", stray);
    return NULL;
}

typedef struct {
    int people;
    int64_t calls, hits;
} Totals;

/* Ends a line after its first word, which may be a spreadsheet's quoted cell. */
static char *first_word(char *line)
{
    while (g_unichar_isspace(g_utf8_get_char(line)) || *line == '"')
        line = g_utf8_next_char(line);
    char *end = line;
    while (*end && !strchr("\",;#", *end) && !g_unichar_isspace(g_utf8_get_char(end)))
        end = g_utf8_next_char(end);
    *end = '\0';
    return line;
}

static bool score_line(char *line, int number, const char *name, Totals *totals, GError **error)
{
    g_autofree char *calls = read_calls(first_word(line), error);
    if (!calls || !*calls)
        return calls != NULL;
    g_autofree char *seed = g_strdup_printf("%d", number);
    g_autoptr(PennyMachine) machine = machine_named(name, seed, error);
    g_autofree char *guesses = penny_replay(machine, calls);
    totals->people++;
    totals->calls += (int64_t)strlen(calls);
    totals->hits += penny_hits(calls, guesses);
    return true;
}

static bool score_text(char *text, const char *path, const char *name, GError **error)
{
    Totals totals = {0};
    for (int number = 1; text; number++)
        if (!score_line(strsep(&text, "\n"), number, name, &totals, error)) {
            g_prefix_error(error, "%s, line %d: ", path, number);
            return false;
        }
    if (totals.calls == 0)
        return fail(error, JUDGE_ERROR_DATA, "%s has no calls; start each line like HTTH", path);
    printf("machine %s\npeople %d\ncalls %" G_GINT64_FORMAT "\nhits %" G_GINT64_FORMAT
           "\naccuracy %.3f\n",
           name, totals.people, totals.calls, totals.hits,
           (double)totals.hits / (double)totals.calls);
    return true;
}

static bool run_score(Invocation *call, GError **error)
{
    g_autofree char *name = NULL;
    const GOptionEntry options[] = {
        {"machine", 0, 0, G_OPTION_ARG_STRING, &name, "Who guesses (default: oracle)", "NAME"},
        {0},
    };
    if (!cli_parse(call, options, 1, 1, error))
        return false;
    g_autoptr(PennyMachine) known = machine_named(name, "", error);
    g_autofree char *text = known ? text_read_file(call->args[0], error) : NULL;
    return text && score_text(text, call->args[0], name ? name : PENNY_DEFAULT_MACHINE, error);
}

const Subcommand pennies_score_subcommand = {
    .name = "pennies score",
    .arguments = "FILE [--machine NAME]",
    .summary = "Measure how well a machine predicts people's calls",
    .details = "Each line of FILE starts with one person's calls, as HTTH.\n"
               "A fresh machine plays line N with the seed N.",
    .run = run_score,
};

static bool run_replay(Invocation *call, GError **error)
{
    g_autofree char *name = NULL, *seed = NULL;
    const GOptionEntry options[] = {
        {"machine", 0, 0, G_OPTION_ARG_STRING, &name, "Who guessed (default: oracle)", "NAME"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, "The seed that it revealed", "SEED"},
        {0},
    };
    if (!cli_parse(call, options, 0, G_MAXINT, error))
        return false;
    if (!seed)
        return fail(error, JUDGE_ERROR_USAGE, "give --seed, from the game's Reveal line");
    g_autofree char *text = g_strjoinv(" ", call->args);
    g_autoptr(PennyMachine) machine = machine_named(name, seed, error);
    g_autofree char *calls = machine ? read_calls(text, error) : NULL;
    if (!calls)
        return false;
    g_autofree char *guesses = penny_replay(machine, calls);
    puts(guesses);
    return true;
}

const Subcommand pennies_replay_subcommand = {
    .name = "pennies replay",
    .arguments = "--machine NAME --seed SEED [CALLS]",
    .summary = "Print a machine's guesses, to check a game",
    .details = "Prints the guess at each call, and at the one that would come next.",
    .run = run_replay,
};

typedef struct {
    GPtrArray *names;
    int games, calls;
    const char *seed;
    PennyTally *tallies; /* by machine, then by opponent */
} Tournament;

static PennyTally *tally_of(const Tournament *tournament, guint machine, guint opponent)
{
    return &tournament->tallies[machine * tournament->names->len + opponent];
}

static bool play_pairs(Tournament *tournament, GError **error)
{
    for (guint a = 0; a < tournament->names->len; a++)
        for (guint b = a + 1; b < tournament->names->len; b++) {
            const char *names[] = {tournament->names->pdata[a], tournament->names->pdata[b]};
            PennyTally tallies[2];
            if (!penny_match(names, tournament->games, tournament->calls, tournament->seed, tallies,
                             error))
                return false;
            *tally_of(tournament, a, b) = tallies[0];
            *tally_of(tournament, b, a) = tallies[1];
        }
    return true;
}

typedef enum { WINS, COINS, REASONED_WINS } Measure;

static void print_share(const PennyTally *tally, Measure measure)
{
    const int parts[] = {tally->wins, tally->coins, tally->reasoned_wins};
    int whole = measure == REASONED_WINS ? tally->rounds - tally->coins : tally->rounds;
    if (whole)
        printf("%6.1f", 100.0 * parts[measure] / whole);
    else
        printf("%6s", "-");
}

static void print_measure(const Tournament *tournament, Measure measure, const char *title)
{
    guint count = tournament->names->len;
    printf("\n%s\n%16s", title, "");
    for (guint b = 0; b < count; b++)
        printf("%6u", b + 1);
    for (guint a = 0; a < count; a++) {
        printf("\n%2u %-13s", a + 1, (const char *)tournament->names->pdata[a]);
        for (guint b = 0; b < count; b++)
            print_share(tally_of(tournament, a, b), measure);
    }
    putchar('\n');
}

static bool choose_entrants(GPtrArray *names, char **given, GError **error)
{
    for (int i = 0; !*given && penny_machine_name(i); i++)
        g_ptr_array_add(names, (gpointer)penny_machine_name(i));
    for (; *given; given++) {
        g_autoptr(PennyMachine) known = machine_named(*given, "", error);
        if (!known)
            return false;
        g_ptr_array_add(names, *given);
    }
    return names->len >= 2 ||
           fail(error, JUDGE_ERROR_USAGE, "name two machines or more, or none for all of them");
}

static bool run_tournament(Invocation *call, GError **error)
{
    enum { MOST_ENTRANTS = 32 };
    g_autofree char *seed = NULL;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    Tournament tournament = {.names = names, .games = 10, .calls = 500};
    const GOptionEntry options[] = {
        {"games", 0, 0, G_OPTION_ARG_INT, &tournament.games, "For each pair (default: 10)", "N"},
        {"calls", 0, 0, G_OPTION_ARG_INT, &tournament.calls, "In each game (default: 500)", "N"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, "For the machines' coins (default: 1)", "WORD"},
        {0},
    };
    if (!cli_parse(call, options, 0, MOST_ENTRANTS, error) ||
        !choose_entrants(names, call->args, error))
        return false;
    if (tournament.games < 1 || tournament.games > MOST_GAMES || tournament.calls < 1 ||
        tournament.calls > PENNY_MOST_CALLS)
        return fail(error, JUDGE_ERROR_USAGE, "--games takes 1 to %d, and --calls 1 to %d",
                    MOST_GAMES, PENNY_MOST_CALLS);
    g_autofree PennyTally *tallies = g_new0(PennyTally, (size_t)names->len * names->len);
    tournament.tallies = tallies;
    tournament.seed = seed ? seed : "1";
    if (!play_pairs(&tournament, error))
        return false;
    printf("%d games of %d calls for each pair. A row is a machine, and a column its opponent.\n",
           tournament.games, tournament.calls);
    print_measure(&tournament, WINS, "Rounds won, %");
    print_measure(&tournament, COINS, "Guesses that were coins, %");
    print_measure(&tournament, REASONED_WINS, "Hits among the other guesses, %");
    return true;
}

const Subcommand pennies_tournament_subcommand = {
    .name = "pennies tournament",
    .arguments = "[MACHINE...] [--games N] [--calls N] [--seed WORD]",
    .summary = "Play every penny machine against every other",
    .details = "One side plays its guess and the other the opposite of its guess; they swap each\n"
               "game. The test opponents take settings: biased:0.8, automaton:TTHH.",
    .run = run_tournament,
};
