/* Settles which convoys and weak crossings arrive, when that depends on others that are in doubt.
 *
 * A move waits while those that it depends on are settled. Where waiting moves depend on each other
 * in a circle, it tries every combination of them. That shows which truly depend on which,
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
            if (doubts->unsettled)
                return;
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

/* The convoys among some moves fail; or, if there are none, the weak crossings. */
static void break_paradox(DipActor *const *moves, int count)
{
    bool has_convoy = false;
    for (int i = 0; i < count; i++)
        has_convoy |= moves[i]->by_sea && moves[i]->arrival == DIP_WAITING;
    for (int i = 0; i < count; i++)
        if (moves[i]->by_sea == has_convoy && moves[i]->arrival == DIP_WAITING) {
            moves[i]->arrival = DIP_FAILS_TO_ARRIVE;
            moves[i]->paradox = true;
        }
}

static void settle_core(const DipDoubts *doubts, const Table *table)
{
    Moves core = find_core(table, doubts->count), outcome = 0;
    bool agrees = find_sole_outcome(table, core, &outcome);
    DipActor *members[DIP_MAX_DOUBTS];
    int count = 0;
    for (int i = 0; i < doubts->count; i++) {
        if (!has(core, i))
            continue;
        members[count++] = doubts->moves[i];
        if (agrees)
            doubts->moves[i]->arrival = has(outcome, i) ? DIP_ARRIVES : DIP_FAILS_TO_ARRIVE;
    }
    if (!agrees)
        break_paradox(members, count);
}

static bool is_listed(const DipDoubts *doubts, const DipActor *move)
{
    for (int i = 0; i < doubts->count; i++)
        if (doubts->moves[i] == move)
            return true;
    return false;
}

/* Settles some of a circle, unless it turns out to depend on an unsettled move. Each move in `line`
 * waits for the next. A circle that is too large to try counts as a paradox, as a plain ring is. */
static void settle_circle(DipBattle *battle, DipActor *const *line, int length)
{
    DipDoubts *doubts = &battle->doubts;
    Table table = {0};
    tabulate(battle, &table);
    if (doubts->unsettled)
        return;
    if (!doubts->overflowed) {
        settle_core(doubts, &table);
        return;
    }
    int first = 0;
    while (first < length && !is_listed(doubts, line[first]))
        first++;
    break_paradox(line + first, length - first);
}

void dip_battle_settle(DipBattle *battle, DipActor *move)
{
    DipDoubts *doubts = &battle->doubts;
    DipActor *line[DIP_MAX_PROVINCES];
    int length = 0;
    for (line[length++] = move; length > 0;) {
        move = line[length - 1];
        if (move->arrival < DIP_IN_DOUBT) {
            length--;
            continue;
        }
        move->arrival = DIP_WAITING;
        *doubts = (DipDoubts){0};
        bool arrives = dip_battle_would_arrive(battle, move);
        if (doubts->count && !doubts->unsettled)
            settle_circle(battle, line, length);
        else if (!doubts->unsettled)
            move->arrival = arrives ? DIP_ARRIVES : DIP_FAILS_TO_ARRIVE;
        if (doubts->unsettled)
            line[length++] = doubts->unsettled;
    }
}
