/* Machines that look for the latest rounds earlier in the game: Minasi's (1991), and the simple
 * form of Meyer, Ganascia and Zucker's SAGACE. */
#include "adjudicator/pennies/kind.h"

typedef struct {
    /* For each earlier round, how many of the rounds just before it match the latest ones. */
    int length[PENNY_MOST_CALLS + 1];
} Matches;

static void extend_matches(Matches *matches, const History *history, bool with_hits)
{
    for (int round = history->count - 1; round > 0; round--) {
        int ago = history->count - round + 1;
        bool same = call_ago(history, ago) == call_ago(history, 1) &&
                    (!with_hits || hit_ago(history, ago) == hit_ago(history, 1));
        matches->length[round] = same ? matches->length[round - 1] + 1 : 0;
    }
}

static void minasi_learn(void *state, const History *history, Coins *coins G_GNUC_UNUSED)
{
    extend_matches(state, history, false);
}

static int minasi_guess(void *state, const History *history, Coins *coins G_GNUC_UNUSED)
{
    const Matches *matches = state;
    int longest = 1, lean = 0;
    for (int round = 1; round < history->count; round++) {
        int length = MIN(matches->length[round], history->count / 2);
        if (length > longest) {
            longest = length;
            lean = 0;
        }
        if (length == longest)
            lean += history->calls[round] == HEADS ? 1 : -1;
    }
    return side_favored(lean);
}

const MachineKind minasi_kind = {
    .name = "minasi", .size = sizeof(Matches), .guess = minasi_guess, .learn = minasi_learn};

static void simple_sagace_learn(void *state, const History *history, Coins *coins G_GNUC_UNUSED)
{
    extend_matches(state, history, true);
}

static int simple_sagace_guess(void *state, const History *history, Coins *coins G_GNUC_UNUSED)
{
    const Matches *matches = state;
    int longest = 1, guess = TOSS;
    for (int round = 1; round < history->count; round++) {
        int length = MIN(matches->length[round], history->count / 2);
        if (length >= longest && history->calls[round] != history->guesses[round]) {
            longest = length;
            guess = history->calls[round];
        }
    }
    return guess;
}

const MachineKind simple_sagace_kind = {.name = "sagace-simple",
                                        .size = sizeof(Matches),
                                        .guess = simple_sagace_guess,
                                        .learn = simple_sagace_learn};
