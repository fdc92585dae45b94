#include "adjudicator/pennies/match.h"

/* A machine is told the other's coin, so its guess hits exactly when it wins. */
static void play_round(PennyMachine *const machines[2], int matcher, PennyTally tallies[2])
{
    int shown[2];
    for (int side = 0; side < 2; side++) {
        bool opposes = side != matcher && !penny_is_caller(machines[side]);
        shown[side] = penny_guess(machines[side]) ^ opposes;
    }
    int winner = shown[0] == shown[1] ? matcher : !matcher;
    for (int side = 0; side < 2; side++) {
        bool tossed = penny_tossed(machines[side]);
        tallies[side].rounds++;
        tallies[side].coins += tossed;
        tallies[side].wins += side == winner;
        tallies[side].reasoned_wins += side == winner && !tossed;
        penny_call(machines[side], shown[!side]);
    }
}

static PennyMachine *enter(const char *const names[2], int side, int game, const char *seed,
                           GError **error)
{
    g_autofree char *own = g_strdup_printf("%s/%s/%s/%d/%d", seed, names[0], names[1], game, side);
    return penny_machine_new(names[side], own, error);
}

bool penny_match(const char *const names[2], int games, int calls, const char *seed,
                 PennyTally tallies[2], GError **error)
{
    tallies[0] = tallies[1] = (PennyTally){0};
    for (int game = 0; game < games; game++) {
        g_autoptr(PennyMachine) first = enter(names, 0, game, seed, error);
        g_autoptr(PennyMachine) second = first ? enter(names, 1, game, seed, error) : NULL;
        if (!second)
            return false;
        for (int call = 0; call < calls; call++)
            play_round((PennyMachine *[]){first, second}, game % 2, tallies);
    }
    return true;
}
