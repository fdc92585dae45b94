/* Machines that guess a player's next call, heads or tails.
 *
 * A machine's guesses depend only on its name, its seed and the calls so far. Players check old
 * games against that, so a machine that has been released never changes: add a new name. */
#pragma once
#include "adjudicator/pennies/calls.h"

#define PENNY_DEFAULT_MACHINE "oracle"
#define PENNY_ERROR (g_quark_from_static_string("pennies"))

typedef struct PennyMachine PennyMachine;

/* The names of the machines, then those of the test opponents; NULL past the last. */
const char *penny_machine_name(int index);

/* `name` may be in any case. Fails if there is no such machine. */
PennyMachine *penny_machine_new(const char *name, const char *seed, GError **error);
void penny_machine_free(PennyMachine *machine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PennyMachine, penny_machine_free)

/* Whether it is a test opponent, whose "guesses" are calls that ignore the other side. */
bool penny_is_caller(const PennyMachine *machine);

/* The guess at the next call, and whether that is only a coin. Asking changes nothing. */
int penny_guess(const PennyMachine *machine);
bool penny_tossed(const PennyMachine *machine);

/* Plays a round, of which there may be PENNY_MOST_CALLS. Returns whether the guess hit. */
bool penny_call(PennyMachine *machine, int call);

/* Plays each letter of `calls`, and returns the guess at each and at the next one. */
char *penny_replay(PennyMachine *machine, const char *calls);

/* How many calls the guess in the same place got right. */
int penny_hits(const char *calls, const char *guesses);

/* Calls as people type them ("hth", "H, T", "heads tails") as capital letters. If something else
 * is there, returns NULL and sets `stray` to that character, which the caller frees. */
char *penny_read_calls(const char *text, char **stray);
