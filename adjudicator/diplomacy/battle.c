/* The rules of strength. The terms are those of section 5 of Lucas Kruijswijk's DATC. */
#include "adjudicator/diplomacy/battle.h"

#include "adjudicator/diplomacy/convoy.h"

static bool guess_arrival(DipDoubts *doubts, DipActor *move)
{
    if (move->arrival == DIP_IN_DOUBT) {
        doubts->unsettled = move;
        return false;
    }
    for (int i = 0; i < doubts->count; i++)
        if (doubts->moves[i] == move)
            return doubts->guesses >> i & 1;
    if (doubts->count < DIP_MAX_DOUBTS)
        doubts->moves[doubts->count++] = move;
    else
        doubts->overflowed = true;
    return false;
}

static inline bool arrives(DipBattle *battle, DipActor *move)
{
    return G_LIKELY(move->arrival == DIP_ARRIVES) ||
           (move->arrival >= DIP_IN_DOUBT && guess_arrival(&battle->doubts, move));
}

DipActor *dip_battle_dislodger(DipBattle *battle, const DipActor *unit)
{
    for (DipActor *move = unit->attackers; move; move = move->next)
        if (dip_battle_succeeds(battle, move))
            return move;
    return NULL;
}

DipActor *dip_battle_cutter(DipBattle *battle, const DipActor *supporter)
{
    const DipOrder *order = supporter->order;
    for (DipActor *move = supporter->attackers; move; move = move->next) {
        if (move->unit.power == supporter->unit.power || !arrives(battle, move))
            continue;
        bool is_the_aim = order->kind == DIP_SUPPORT_MOVE &&
                          dip_province_of(battle->position->variant, order->to) == move->province;
        if (!is_the_aim || dip_battle_succeeds(battle, move))
            return move;
    }
    return NULL;
}

int dip_battle_strength(DipBattle *battle, const DipActor *unit, DipPower unwilling)
{
    int strength = unit->weak ? 0 : 1;
    for (const DipActor *supporter = unit->supporters; supporter; supporter = supporter->next)
        strength += supporter->unit.power != unwilling &&
                    !(supporter->attackers && dip_battle_cutter(battle, supporter));
    return strength;
}

inline DipActor *dip_battle_opponent(DipBattle *battle, DipActor *move)
{
    DipActor *other = move->to;
    bool meets = other->to == move && !move->by_sea && !other->by_sea;
    return meets && arrives(battle, move) && arrives(battle, other) ? other : NULL;
}

int dip_battle_resistance(DipBattle *battle, DipActor *move, DipActor *defender)
{
    bool supportable = !defender->to || dip_battle_opponent(battle, move);
    return supportable ? dip_battle_strength(battle, defender, DIP_NONE) : 1;
}

inline int dip_battle_prevention(DipBattle *battle, DipActor *move)
{
    if (!arrives(battle, move))
        return 0;
    DipActor *opponent = dip_battle_opponent(battle, move);
    if (opponent && dip_battle_succeeds(battle, opponent))
        return 0;
    return dip_battle_strength(battle, move, DIP_NONE);
}

static bool beats_rivals(DipBattle *battle, const DipActor *move, int strength)
{
    for (DipActor *rival = move->to->attackers; rival; rival = rival->next)
        if (rival != move && dip_battle_prevention(battle, rival) >= strength)
            return false;
    return true;
}

/* Whether a move gets in even though the defender stays. */
static bool overpowers(DipBattle *battle, DipActor *move, DipActor *defender)
{
    if (defender->unit.power == move->unit.power)
        return false;
    int strength = dip_battle_strength(battle, move, defender->unit.power);
    return strength > dip_battle_resistance(battle, move, defender) &&
           beats_rivals(battle, move, strength);
}

/* A move that waits only for the unit ahead to leave shares that unit's fate, so this walks up the
 * line. Only one move can be first in line for a province: the walk ends, or comes back round. */
bool dip_battle_succeeds(DipBattle *battle, DipActor *move)
{
    DipActor *first = move;
    do {
        if (!arrives(battle, move))
            return false;
        DipActor *ahead = move->to;
        if (move->supporters && ahead->unit.type && overpowers(battle, move, ahead))
            return true;
        if (((ahead->unit.type != DIP_NO_UNIT) & !ahead->to) || dip_battle_opponent(battle, move))
            return false;
        bool alone = (ahead->attackers == move) & !move->next;
        if (!alone && !beats_rivals(battle, move, dip_battle_strength(battle, move, DIP_NONE)))
            return false;
        move = ahead;
    } while (move->to && move != first);
    return true;
}

int dip_battle_chain(DipBattle *battle, const DipActor *move, bool surviving, DipProvince *chain)
{
    DipSpots route = {move->order->route_length, move->order->route};
    bool usable[DIP_MAX_PROVINCES];
    memset(usable, false, (size_t)battle->position->variant->province_count);
    for (const DipActor *fleet = move->carriers; fleet; fleet = fleet->next)
        usable[fleet->province] = (!route.count || dip_spots_have(route, fleet->province)) &&
                                  !(surviving && dip_battle_dislodger(battle, fleet));
    return dip_convoy_chain(battle->position, move->province, move->aim, usable, chain);
}

bool dip_battle_would_arrive(DipBattle *battle, const DipActor *move)
{
    if (move->by_sea)
        return move->carriers && dip_battle_chain(battle, move, true, NULL);
    return dip_battle_strength(battle, move, DIP_NONE) > 0;
}
