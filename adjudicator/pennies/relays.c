/* The machines that were built from relays: Shannon's (1953) and Hagelbarger's (1956). And
 * tit-after-tit, which needs only one. */
#include "adjudicator/pennies/kind.h"

enum { SITUATIONS = 8, COUNTER_LIMIT = 3 };

static int guess_last_call(void *state G_GNUC_UNUSED, const History *history,
                           Coins *coins G_GNUC_UNUSED)
{
    return history->count ? call_ago(history, 1) : TOSS;
}

const MachineKind tit_after_tit_kind = {.name = "tit-after-tit", .guess = guess_last_call};

/* The situation after the round that many ago: a hit or not, a change in `moves` or not, and a
 * hit or not. */
static int situation(const History *history, const uint8_t *moves, int ago)
{
    int last = history->count - ago;
    return hit_ago(history, ago + 1) << 2 | (moves[last] != moves[last - 1]) << 1 |
           hit_ago(history, ago);
}

typedef struct {
    int times;
    bool changed, changed_before;
} ShannonCell;

static int shannon_guess(void *state, const History *history, Coins *coins G_GNUC_UNUSED)
{
    if (history->count < 2)
        return TOSS;
    const ShannonCell *cell = (ShannonCell *)state + situation(history, history->calls, 1);
    if (cell->times < 2 || cell->changed != cell->changed_before)
        return TOSS;
    return call_ago(history, 1) ^ cell->changed;
}

static void shannon_learn(void *state, const History *history, Coins *coins G_GNUC_UNUSED)
{
    if (history->count < 3)
        return;
    ShannonCell *cell = (ShannonCell *)state + situation(history, history->calls, 2);
    cell->times++;
    cell->changed_before = cell->changed;
    cell->changed = call_ago(history, 1) != call_ago(history, 2);
}

const MachineKind shannon_kind = {.name = "shannon",
                                  .size = SITUATIONS * sizeof(ShannonCell),
                                  .guess = shannon_guess,
                                  .learn = shannon_learn};

typedef struct {
    int counter; /* above zero: repeat the last guess */
    bool hit, hit_before;
} HagelbargerCell;

static int hagelbarger_guess(void *state, const History *history, Coins *coins)
{
    if (history->count < 2)
        return TOSS;
    const HagelbargerCell *cell =
        (HagelbargerCell *)state + situation(history, history->guesses, 1);
    if (cell->counter == 0 || (!cell->hit && !cell->hit_before))
        return TOSS;
    int advice = guess_ago(history, 1) ^ (cell->counter < 0);
    bool obeys = (cell->hit && cell->hit_before) || coins_below(coins, 4) > 0;
    return obeys ? advice : !advice;
}

static void hagelbarger_learn(void *state, const History *history, Coins *coins G_GNUC_UNUSED)
{
    if (history->count < 3)
        return;
    HagelbargerCell *cell = (HagelbargerCell *)state + situation(history, history->guesses, 2);
    int step = guess_ago(history, 2) == call_ago(history, 1) ? 1 : -1;
    cell->counter = CLAMP(cell->counter + step, -COUNTER_LIMIT, COUNTER_LIMIT);
    cell->hit_before = cell->hit;
    cell->hit = hit_ago(history, 1);
}

const MachineKind hagelbarger_kind = {.name = "hagelbarger",
                                      .size = SITUATIONS * sizeof(HagelbargerCell),
                                      .guess = hagelbarger_guess,
                                      .learn = hagelbarger_learn};
