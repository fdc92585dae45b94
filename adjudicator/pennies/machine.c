#include "adjudicator/pennies/machine.h"

#include "adjudicator/pennies/kind.h"

struct PennyMachine {
    const MachineKind *kind;
    void *state;
    char *seed;
    Coins coins;
    int guess;
    bool tossed;
    History history;
};

static const MachineKind *const KINDS[] = {
    &oracle_kind,        &tit_after_tit_kind, &shannon_kind, &hagelbarger_kind, &minasi_kind,
    &simple_sagace_kind, &sagace_kind,        &uniform_kind, &biased_kind,      &automaton_kind,
};

const char *penny_machine_name(int index)
{
    return index < (int)G_N_ELEMENTS(KINDS) ? KINDS[index]->name : NULL;
}

static char *list_names(void)
{
    GString *names = g_string_new(NULL);
    for (int i = 0; penny_machine_name(i); i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "", penny_machine_name(i));
    return g_string_free(names, FALSE);
}

static const MachineKind *kind_named(const char *name, GError **error)
{
    g_autofree char *plain = g_strndup(name, strcspn(name, ":"));
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++)
        if (g_ascii_strcasecmp(KINDS[i]->configure ? plain : name, KINDS[i]->name) == 0)
            return KINDS[i];
    g_autofree char *names = list_names();
    g_set_error(error, PENNY_ERROR, 0, "there is no machine '%s'; choose from %s", name, names);
    return NULL;
}

static void make_guess(PennyMachine *machine)
{
    int guess = machine->kind->guess(machine->state, &machine->history, &machine->coins);
    machine->tossed = guess == TOSS;
    machine->guess = machine->tossed ? coins_below(&machine->coins, 2) : guess;
}

PennyMachine *penny_machine_new(const char *name, const char *seed, GError **error)
{
    const MachineKind *kind = kind_named(name, error);
    if (!kind)
        return NULL;
    g_autoptr(PennyMachine) machine = g_new0(PennyMachine, 1);
    machine->kind = kind;
    machine->state = g_malloc0(kind->size);
    machine->coins.seed = machine->seed = g_strdup(seed);
    const char *colon = strchr(name, ':');
    if (kind->configure && !kind->configure(machine->state, colon ? colon + 1 : NULL)) {
        g_set_error(error, PENNY_ERROR, 0,
                    "'%s' has a bad setting; write it like biased:0.7 or automaton:TTHH", name);
        return NULL;
    }
    if (kind->start)
        kind->start(machine->state, &machine->coins);
    make_guess(machine);
    return g_steal_pointer(&machine);
}

void penny_machine_free(PennyMachine *machine)
{
    if (!machine)
        return;
    g_free(machine->state);
    g_free(machine->seed);
    g_free(machine);
}

bool penny_is_caller(const PennyMachine *machine)
{
    return machine->kind->caller;
}

int penny_guess(const PennyMachine *machine)
{
    return machine->guess;
}

bool penny_tossed(const PennyMachine *machine)
{
    return machine->tossed;
}

bool penny_call(PennyMachine *machine, int call)
{
    History *history = &machine->history;
    g_assert(history->count < PENNY_MOST_CALLS);
    history->calls[history->count] = (uint8_t)call;
    history->guesses[history->count++] = (uint8_t)machine->guess;
    if (machine->kind->learn)
        machine->kind->learn(machine->state, history, &machine->coins);
    make_guess(machine);
    return hit_ago(history, 1);
}

char *penny_replay(PennyMachine *machine, const char *calls)
{
    GString *guesses = g_string_new(NULL);
    for (const char *call = calls; *call; call++) {
        g_string_append_c(guesses, PENNY_LETTER(machine->guess));
        penny_call(machine, PENNY_SIDE(*call));
    }
    g_string_append_c(guesses, PENNY_LETTER(machine->guess));
    return g_string_free(guesses, FALSE);
}

int penny_hits(const char *calls, const char *guesses)
{
    int hits = 0;
    for (size_t i = 0; calls[i] && guesses[i]; i++)
        hits += calls[i] == guesses[i];
    return hits;
}

/* The length of the call that the text starts with, or 0. */
static size_t call_length(const char *text)
{
    static const char *const spellings[] = {"heads", "tails", "head", "tail", "h", "t"};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (g_ascii_strncasecmp(text, spellings[i], strlen(spellings[i])) == 0)
            return strlen(spellings[i]);
    return 0;
}

static bool is_separator(gunichar character)
{
    return character == ',' || character == '.' || g_unichar_isspace(character) ||
           g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION;
}

char *penny_read_calls(const char *text, char **stray)
{

    g_autoptr(GString) calls = g_string_new(NULL);
    for (const char *at = text; *at;) {
        size_t length = call_length(at);
        if (length) {
            g_string_append_c(calls, g_ascii_toupper(*at));
        } else if (!is_separator(g_utf8_get_char(at))) {
            *stray = g_utf8_substring(at, 0, 1);
            return NULL;
        }
        at = length ? at + length : g_utf8_next_char(at);
    }
    return g_string_free(g_steal_pointer(&calls), FALSE);
}
