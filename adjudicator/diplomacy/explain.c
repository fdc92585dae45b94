/* The reasons for the rulings of a movement phase. */
#include "adjudicator/diplomacy/actors.h"

/* The unit in a move's destination, if it did not get away or came head on; or NULL. */
static DipActor *defender_of(DipBattle *battle, DipActor *move)
{
    DipActor *occupant = move->to;
    return occupant->unit.type && !occupant->moved ? occupant : dip_battle_opponent(battle, move);
}

static int attack_strength(DipBattle *battle, DipActor *move)
{
    const DipActor *defender = defender_of(battle, move);
    if (defender && defender->unit.power != move->unit.power)
        return dip_battle_strength(battle, move, defender->unit.power);
    return dip_battle_strength(battle, move, DIP_NONE);
}

static void show_route(DipBattle *battle, const DipActor *move, DipOrder *order)
{
    order->via_convoy = true;
    if (order->route_length)
        return;
    DipProvince chain[DIP_MAX_PROVINCES];
    int length = dip_battle_chain(battle, move, move->arrival == DIP_ARRIVES, chain);
    if (length > DIP_MAX_ROUTE)
        return;
    order->route_length = (uint8_t)length;
    memcpy(order->route, chain, (size_t)length * sizeof *chain);
}

static void explain_no_convoy(DipBattle *battle, const DipActor *move, DipOutcome *outcome)
{
    DipProvince chain[DIP_MAX_PROVINCES];
    int length = dip_battle_chain(battle, move, false, chain);
    outcome->result = move->paradox ? DIP_PARADOX : length ? DIP_CONVOY_BROKEN : DIP_NO_CONVOY;
    for (int i = 0; i < length && !move->paradox && outcome->other == DIP_NONE; i++)
        if (dip_battle_dislodger(battle, &battle->actors[chain[i]]))
            outcome->other = chain[i];
}

/* Names the strongest unit in a move's way: the defender, unless a rival is stronger. */
static void explain_contest(DipBattle *battle, DipActor *move, DipOutcome *outcome)
{
    DipActor *defender = defender_of(battle, move);
    outcome->strength = attack_strength(battle, move);
    outcome->unwilling = dip_battle_strength(battle, move, DIP_NONE) - outcome->strength;
    if (defender) {
        outcome->result = dip_battle_opponent(battle, move) ? DIP_HEAD_TO_HEAD : DIP_REPELLED;
        outcome->other = defender->province;
        outcome->opposition = dip_battle_resistance(battle, move, defender);
    }
    if (defender && defender->unit.power == move->unit.power) {
        outcome->result = DIP_OWN_UNIT;
        return;
    }
    for (DipActor *rival = move->to->attackers; rival; rival = rival->next) {
        int strength = rival == move ? 0 : dip_battle_prevention(battle, rival);
        if (strength > outcome->opposition) {
            outcome->result = DIP_BOUNCED;
            outcome->other = rival->province;
            outcome->opposition = strength;
        }
    }
    if (move->moved)
        outcome->result = DIP_DONE;
}

static void explain_move(DipBattle *battle, DipActor *move, DipOutcome *outcome)
{
    if (move->by_sea)
        show_route(battle, move, &outcome->order);
    if (move->arrival == DIP_ARRIVES)
        explain_contest(battle, move, outcome);
    else if (move->by_sea)
        explain_no_convoy(battle, move, outcome);
    else
        outcome->result = DIP_TOO_WEAK;
}

static void explain_help(DipBattle *battle, const DipActor *helper, DipOutcome *outcome)
{
    DipProvince target = dip_province_of(battle->position->variant, helper->order->target.spot);
    if (!helper->matched) {
        outcome->result = DIP_VOID;
    } else if (helper->order->kind == DIP_CONVOY) {
        outcome->result = battle->actors[target].paradox ? DIP_PARADOX : DIP_DONE;
    } else {
        const DipActor *cutter = dip_battle_cutter(battle, helper);
        if (cutter) {
            outcome->result = DIP_CUT;
            outcome->other = cutter->province;
        }
    }
}

static DipOutcome explain(DipBattle *battle, DipActor *unit, const DipPosition *after)
{
    DipOutcome outcome = dip_outcome_of(unit->order, DIP_HOLD, unit->unit);
    if (outcome.order.kind == DIP_MOVE)
        explain_move(battle, unit, &outcome);
    else if (outcome.order.kind != DIP_HOLD)
        explain_help(battle, unit, &outcome);

    DipActor *dislodger = unit->moved ? NULL : dip_battle_dislodger(battle, unit);
    if (dislodger) {
        outcome.dislodged_by = dislodger->province;
        outcome.attack = attack_strength(battle, dislodger);
        outcome.defense = dip_battle_resistance(battle, dislodger, unit);
        outcome.destroyed = !after->cells[unit->province].dislodged.type;
    }
    return outcome;
}

size_t dip_battle_explain(DipBattle *battle, const DipPosition *after, DipOutcome *outcomes)
{
    DipActor *room[2][ROOM];
    Actors units = list_in(room[0]), moves = list_in(room[1]);
    for (DipProvince province = 0; province < after->variant->province_count; province++) {
        DipActor *actor = dip_battle_actor(battle, province);
        actor->attackers = NULL;
        add_if(actor->unit.type, &units, actor);
        add_if(actor->to, &moves, actor);
    }
    /* Linked anew by province, so that of two equal causes the same one is always named. */
    for_each_actor (move, moves)
        dip_actor_push(&move->to->attackers, move);
    for_each_actor (unit, units)
        *outcomes++ = explain(battle, unit, after);
    return (size_t)(units.end - units.first);
}
