/* Test opponents, which ignore the other side. */
#include "adjudicator/pennies/kind.h"

enum { ODDS_SCALE = 10000, LONGEST_MEMORY = 6 };

static int uniform_call(void *state G_GNUC_UNUSED, const History *history G_GNUC_UNUSED,
                        Coins *coins G_GNUC_UNUSED)
{
    return TOSS;
}

const MachineKind uniform_kind = {.name = "uniform", .caller = true, .guess = uniform_call};

static bool biased_configure(void *state, const char *setting)
{
    char *end = NULL;
    double *odds = state;
    *odds = setting ? g_ascii_strtod(setting, &end) : 0.7;
    return !setting || (*setting && !*end && *odds >= 0 && *odds <= 1);
}

static int biased_call(void *state, const History *history G_GNUC_UNUSED, Coins *coins)
{
    return coins_below(coins, ODDS_SCALE) + 0.5 < *(double *)state * ODDS_SCALE ? HEADS : TAILS;
}

const MachineKind biased_kind = {.name = "biased",
                                 .size = sizeof(double),
                                 .caller = true,
                                 .configure = biased_configure,
                                 .guess = biased_call};

typedef struct {
    int memory; /* how many of its own calls it reads */
    char next[(1 << LONGEST_MEMORY) + 1];
} Automaton;

/* The setting lists the call that follows HH, HT, TH and TT, or likewise for another memory. */
static bool automaton_configure(void *state, const char *setting)
{
    Automaton *automaton = state;
    g_autofree char *table = g_ascii_strup(setting ? setting : "TTHH", -1);
    size_t length = g_strlcpy(automaton->next, table, sizeof automaton->next);
    while (automaton->memory < LONGEST_MEMORY && 1U << automaton->memory < length)
        automaton->memory++;
    return length == 1U << automaton->memory && strspn(table, "HT") == length;
}

static int automaton_call(void *state, const History *history, Coins *coins G_GNUC_UNUSED)
{
    const Automaton *automaton = state;
    if (history->count < automaton->memory)
        return TOSS;
    int row = 0;
    for (int ago = automaton->memory; ago >= 1; ago--)
        row = row << 1 | guess_ago(history, ago);
    return PENNY_SIDE(automaton->next[row]);
}

const MachineKind automaton_kind = {.name = "automaton",
                                    .size = sizeof(Automaton),
                                    .caller = true,
                                    .configure = automaton_configure,
                                    .guess = automaton_call};
