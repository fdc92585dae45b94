/* The oracle blends three experts by how well each has foreseen this player. The first is fitted
 * to people's calls. Those show no reaction to winning and losing, so the other two watch for it.
 */
#include "adjudicator/pennies/clues.h"
#include "adjudicator/pennies/kind.h"

enum { FITTED, CORRECTED, REACTIVE, EXPERTS };
enum { REACTIONS = 5 };

/* Anyone can run a copy and call the opposite. This far behind, it gives such a player nothing. */
enum { DEFICIT_FOR_COINS = 20 };

static const double FIRST_TRUST[EXPERTS] = {0.98, 0.01, 0.01};
/* Each round this much trust is dealt out afresh, so that an expert can come back. */
static const double FORGIVENESS = 0.002;

typedef struct {
    Clues clues;
    Filter correction;   /* of the fitted expert, by the latest hits */
    ContextTree on_hits; /* predicts a change from the latest hits and changes */
    unsigned outcomes;   /* its context */
    double reactions[REACTIONS];
    double fitted;         /* log-odds of heads */
    double heads[EXPERTS]; /* each one's odds */
    double trust[EXPERTS];
    int deficit;
} Oracle;

static void start(void *state, Coins *coins G_GNUC_UNUSED)
{
    Oracle *oracle = state;
    clues_start(&oracle->clues);
    oracle->correction = filter_with(REACTIONS, 0.2, 0.001);
    oracle->on_hits = (ContextTree){.depth = TREE_DEEPEST, .prior = 0.5, .decay = 0.98};
    memcpy(oracle->trust, FIRST_TRUST, sizeof FIRST_TRUST);
}

static int hit_sign(const History *history, int ago)
{
    return ago > history->count ? 0 : hit_ago(history, ago) ? 1 : -1;
}

static void read_reactions(Oracle *oracle, const History *history)
{
    int last = clues_call(&oracle->clues, 1), before = clues_call(&oracle->clues, 2);
    int hit = hit_sign(history, 1), hit_before = hit_sign(history, 2);
    const double reactions[REACTIONS] = {last * hit, last * hit_before, last * hit * hit_before,
                                         before * hit, before * hit_before};
    memcpy(oracle->reactions, reactions, sizeof reactions);
}

static int guess(void *state, const History *history, Coins *coins G_GNUC_UNUSED)
{
    Oracle *oracle = state;
    double clues[CLUES];
    clues_read(&oracle->clues, clues);
    read_reactions(oracle, history);
    oracle->fitted = dot_product(oracle_weights, clues, CLUES);
    oracle->heads[FITTED] = odds_from_log(oracle->fitted);
    oracle->heads[CORRECTED] =
        odds_from_log(filter_predict(&oracle->correction, oracle->reactions, oracle->fitted));
    oracle->heads[REACTIVE] = odds_from_log(-clues_call(&oracle->clues, 1) *
                                            tree_predict(&oracle->on_hits, oracle->outcomes));
    if (history->count == 0 || oracle->deficit >= DEFICIT_FOR_COINS)
        return TOSS;
    return side_favored(dot_product(oracle->trust, oracle->heads, EXPERTS) - 0.5);
}

static void shift_trust(Oracle *oracle, int sign)
{
    double sum = 0;
    for (int i = 0; i < EXPERTS; i++) {
        oracle->trust[i] *= sign > 0 ? oracle->heads[i] : 1 - oracle->heads[i];
        sum += oracle->trust[i];
    }
    for (int i = 0; i < EXPERTS; i++)
        oracle->trust[i] =
            (1 - FORGIVENESS) * oracle->trust[i] / sum + FORGIVENESS * FIRST_TRUST[i];
}

static void learn(void *state, const History *history, Coins *coins G_GNUC_UNUSED)
{
    Oracle *oracle = state;
    int sign = call_ago(history, 1) == HEADS ? 1 : -1;
    int change = -sign * clues_call(&oracle->clues, 1);
    shift_trust(oracle, sign);
    filter_learn(&oracle->correction, oracle->reactions, oracle->fitted, sign);
    if (change)
        tree_learn(&oracle->on_hits, oracle->outcomes, change);
    oracle->outcomes = oracle->outcomes << 2 | (unsigned)(change > 0) << 1 | hit_ago(history, 1);
    oracle->deficit -= hit_sign(history, 1);
    clues_learn(&oracle->clues, sign);
}

const MachineKind oracle_kind = {
    .name = "oracle", .size = sizeof(Oracle), .start = start, .guess = guess, .learn = learn};
