/* Sets a battle up from the orders, and carries out its result. */
#include "adjudicator/diplomacy/movement.h"

#include "adjudicator/diplomacy/battle.h"
#include "adjudicator/diplomacy/retreat.h"

static void push(DipActor **list, DipActor *actor)
{
    actor->next = *list;
    *list = actor;
}

static void muster(DipBattle *battle, const DipPosition *position)
{
    int provinces = position->variant->province_count, count = 0;
    memset(battle->places, 0, (size_t)provinces * sizeof *battle->places);
    for (DipProvince province = 0; province < provinces; province++) {
        DipUnit unit = position->cells[province].unit;
        if (!unit.type)
            continue;
        battle->actors[count] = (DipActor){.from = province, .to = DIP_NONE, .power = unit.power};
        battle->places[province].occupant = &battle->actors[count++];
    }
    battle->position = position;
    battle->actor_count = count;
    battle->move_count = 0;
}

static DipActor *actor_of(DipBattle *battle, DipUnit unit)
{
    return battle->places[dip_province_of(battle->position->variant, unit.spot)].occupant;
}

static void enlist_move(DipBattle *battle, DipActor *move)
{
    const DipVariant *variant = battle->position->variant;
    const DipOrder *order = move->order;
    move->to = dip_province_of(variant, order->to);
    move->by_sea = order->unit.type == DIP_ARMY &&
                   (order->via_convoy || order->route_length ||
                    !dip_spots_have(dip_moves(variant, order->unit), order->to));
    push(&battle->places[move->to].attackers, move);
    battle->moves[battle->move_count++] = move;
}

static void enlist_help(DipBattle *battle, DipActor *helper)
{
    const DipOrder *order = helper->order;
    DipActor *target = actor_of(battle, order->target);
    if (order->kind == DIP_SUPPORT_HOLD)
        helper->matched = target && target->to == DIP_NONE;
    else
        helper->matched = target && target->to != DIP_NONE &&
                          (order->to == target->to || order->to == target->order->to);
    if (!helper->matched)
        return;
    push(order->kind == DIP_CONVOY ? &target->carriers : &target->supporters, helper);
    target->by_sea |= order->kind == DIP_CONVOY && helper->power == target->power;
}

static void take_orders(DipBattle *battle, const DipOrder *orders, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        DipActor *actor = actor_of(battle, orders[i].unit);
        if (actor)
            actor->order = &orders[i];
    }
    DipActor *helpers[DIP_MAX_PROVINCES];
    int helper_count = 0;
    for (DipActor *actor = battle->actors; actor < battle->actors + battle->actor_count; actor++) {
        DipOrderKind kind = actor->order ? actor->order->kind : DIP_HOLD;
        if (kind == DIP_MOVE)
            enlist_move(battle, actor);
        else if (kind != DIP_HOLD)
            helpers[helper_count++] = actor;
    }
    for (int i = 0; i < helper_count; i++)
        enlist_help(battle, helpers[i]);
}

static void decide_moves(DipBattle *battle)
{
    const DipVariant *variant = battle->position->variant;
    DipActor **end = battle->moves + battle->move_count;
    for (DipActor **each = battle->moves; each < end; each++) {
        DipActor *move = *each;
        move->weak = !move->by_sea &&
                     dip_spots_have(variant->provinces[move->from].weak, move->to) &&
                     move->order->unit.type == DIP_ARMY;
        move->arrival = move->by_sea || move->weak ? DIP_IN_DOUBT : DIP_ARRIVES;
    }
    for (DipActor **each = battle->moves; each < end; each++)
        if ((*each)->arrival == DIP_IN_DOUBT)
            dip_battle_settle(battle, *each);
    for (DipActor **each = battle->moves; each < end; each++)
        (*each)->moved = dip_battle_succeeds(battle, *each);
}

static void enter(const DipActor *move, DipCell *cell)
{
    if (cell->unit.type) {
        cell->dislodged = cell->unit;
        if (!move->by_sea)
            cell->attacker = move->from;
    }
    cell->unit = (DipUnit){move->order->to, move->power, move->order->unit.type};
}

static void destroy_if_trapped(DipPosition *position, DipProvince province)
{
    DipCell *cell = &position->cells[province];
    DipSpot options[DIP_MAX_NEIGHBORS];
    if (cell->dislodged.type && !dip_retreat_options(position, province, options)) {
        cell->dislodged = (DipUnit){0};
        cell->attacker = DIP_NONE;
    }
}

static void carry_out(DipBattle *battle, DipPosition *after)
{
    DipActor **end = battle->moves + battle->move_count;
    for (DipActor **each = battle->moves; each < end; each++)
        if ((*each)->moved)
            after->cells[(*each)->from].unit = (DipUnit){0};
    for (DipActor **each = battle->moves; each < end; each++)
        if ((*each)->moved)
            enter(*each, &after->cells[(*each)->to]);
    for (DipActor **each = battle->moves; each < end; each++) {
        DipCell *cell = &after->cells[(*each)->to];
        if (!cell->unit.type && dip_battle_prevention(battle, *each))
            cell->standoff = true;
    }
    for (DipActor **each = battle->moves; each < end; each++)
        destroy_if_trapped(after, (*each)->to);
}

size_t dip_resolve_movement(const DipPosition *before, const DipOrder *orders, size_t count,
                            DipPosition *after, DipOutcome *outcomes)
{
    DipBattle battle;
    muster(&battle, before);
    take_orders(&battle, orders, count);
    decide_moves(&battle);

    dip_position_copy(after, before);
    after->phase = dip_phase_next(before->phase);
    carry_out(&battle, after);
    if (!outcomes)
        return 0;
    for (int i = 0; i < battle.actor_count; i++)
        outcomes[i] = dip_battle_explain(&battle, &battle.actors[i], after);
    return (size_t)battle.actor_count;
}
