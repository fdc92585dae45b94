/* Settles which convoys and weak crossings arrive, when that depends on others that are in doubt.
 *
 * It tries every combination of the few that are involved. That shows which truly depend on which,
 * and so finds a core: a set that depends only on itself. If just one outcome of the core agrees
 * with itself, it stands. Otherwise there is a paradox, and its convoys fail (Szykman's rule). */
#include "adjudicator/diplomacy/battle.h"

/* Some of DipDoubts.moves, one bit each. */
typedef unsigned Moves;

/* For each guess at which moves arrive, those that then would. */
typedef struct {
    uint16_t arriving[1 << DIP_MAX_DOUBTS];
} Table;

static bool has(Moves moves, int index)
{
    return moves >> index & 1;
}

/* The list of doubts may grow meanwhile, and then the table is begun again. */
static void tabulate(DipBattle *battle, Table *table)
{
    DipDoubts *doubts = &battle->doubts;
    for (int count = 0; count != doubts->count;) {
        count = doubts->count;
        for (doubts->guesses = 0; doubts->guesses < 1U << count; doubts->guesses++) {
            Moves arriving = 0;
            for (int i = 0; i < count; i++)
                arriving |= (Moves)dip_battle_would_arrive(battle, doubts->moves[i]) << i;
            table->arriving[doubts->guesses] = (uint16_t)arriving;
        }
    }
}

static Moves find_core(const Table *table, int count)
{
    Moves inputs[DIP_MAX_DOUBTS] = {0};
    for (int cause = 0; cause < count; cause++) {
        Moves affected = 1U << cause;
        for (Moves guess = 0; guess < 1U << count; guess++)
            affected |= (Moves)(table->arriving[guess] ^ table->arriving[guess ^ 1U << cause]);
        for (int i = 0; i < count; i++)
            inputs[i] |= (Moves)has(affected, i) << cause;
    }
    for (int between = 0; between < count; between++)
        for (int i = 0; i < count; i++)
            if (has(inputs[i], between))
                inputs[i] |= inputs[between];
    /* A set sorts after its parts, so the least one holds no smaller core. */
    Moves core = inputs[0];
    for (int i = 1; i < count; i++)
        core = MIN(core, inputs[i]);
    return core;
}

static bool find_sole_outcome(const Table *table, Moves core, Moves *outcome)
{
    int found = 0;
    for (Moves guess = 0; guess <= core; guess++)
        if ((table->arriving[guess] & core) == guess) {
            *outcome = guess;
            found++;
        }
    return found == 1;
}

static void break_paradox(DipDoubts *doubts, Moves core)
{
    Moves convoys = 0;
    for (int i = 0; i < doubts->count; i++)
        convoys |= (Moves)doubts->moves[i]->by_sea << i;
    Moves failing = core & convoys ? core & convoys : core;
    for (int i = 0; i < doubts->count; i++)
        if (has(failing, i)) {
            doubts->moves[i]->arrival = DIP_FAILS_TO_ARRIVE;
            doubts->moves[i]->paradox = true;
        }
}

static void settle_core(DipBattle *battle)
{
    DipDoubts *doubts = &battle->doubts;
    Table table = {0};
    tabulate(battle, &table);
    Moves core = doubts->overflowed ? (1U << doubts->count) - 1 : find_core(&table, doubts->count);
    Moves outcome = 0;
    if (doubts->overflowed || !find_sole_outcome(&table, core, &outcome)) {
        break_paradox(doubts, core);
        return;
    }
    for (int i = 0; i < doubts->count; i++)
        if (has(core, i))
            doubts->moves[i]->arrival = has(outcome, i) ? DIP_ARRIVES : DIP_FAILS_TO_ARRIVE;
}

void dip_battle_settle(DipBattle *battle, DipActor *move)
{
    while (move->arrival == DIP_IN_DOUBT) {
        battle->doubts = (DipDoubts){0};
        bool arrives = dip_battle_would_arrive(battle, move);
        if (battle->doubts.count)
            settle_core(battle);
        else
            move->arrival = arrives ? DIP_ARRIVES : DIP_FAILS_TO_ARRIVE;
    }
}
