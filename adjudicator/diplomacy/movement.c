/* Sets a battle up from the orders, and carries out its result.
 *
 * Lists are sorted by always writing an item and then counting it or not. Tests on orders are
 * unpredictable, and a wrongly predicted branch costs more than the wasted write. */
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
    DipProvince occupied[DIP_MAX_PROVINCES];
    for (int province = 0; province < provinces; province++) {
        occupied[count] = (DipProvince)province;
        count += position->cells[province].unit.type != DIP_NO_UNIT;
    }
    memset(battle->places, 0, (size_t)provinces * sizeof *battle->places);
    memset(battle->actors, 0, (size_t)count * sizeof *battle->actors);
    for (int i = 0; i < count; i++) {
        DipActor *actor = &battle->actors[i];
        actor->from = occupied[i];
        actor->to = DIP_NONE;
        actor->power = position->cells[occupied[i]].unit.power;
        battle->places[occupied[i]].occupant = actor;
    }
    battle->position = position;
    battle->actor_count = count;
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
    bool borders = dip_is_army_link(variant, move->from, move->to);
    move->by_sea =
        (order->unit.type == DIP_ARMY) & (order->via_convoy | (order->route_length > 0) | !borders);
    push(&battle->places[move->to].attackers, move);
}

static void enlist_help(DipBattle *battle, DipActor *helper)
{
    const DipOrder *order = helper->order;
    DipActor *target = actor_of(battle, order->target);
    if (!target)
        return;
    if (order->kind == DIP_SUPPORT_HOLD)
        helper->matched = target->to == DIP_NONE;
    else
        helper->matched =
            target->to != DIP_NONE && (order->to == target->to || order->to == target->order->to);
    if (!helper->matched)
        return;
    push(order->kind == DIP_CONVOY ? &target->carriers : &target->supporters, helper);
    target->by_sea |= (order->kind == DIP_CONVOY) & (helper->power == target->power);
}

static void take_orders(DipBattle *battle, const DipOrder *orders, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        DipActor *actor = actor_of(battle, orders[i].unit);
        if (actor)
            actor->order = &orders[i];
    }
    DipActor *helpers[DIP_MAX_PROVINCES];
    int move_count = 0, helper_count = 0;
    for (int i = 0; i < battle->actor_count; i++) {
        DipActor *actor = &battle->actors[i];
        DipOrderKind kind = actor->order ? actor->order->kind : DIP_HOLD;
        battle->moves[move_count] = helpers[helper_count] = actor;
        move_count += kind == DIP_MOVE;
        helper_count += kind > DIP_MOVE;
    }
    battle->move_count = move_count;
    for (int i = 0; i < move_count; i++)
        enlist_move(battle, battle->moves[i]);
    for (int i = 0; i < helper_count; i++)
        enlist_help(battle, helpers[i]);
}

static void settle_arrivals(DipBattle *battle)
{
    const DipVariant *variant = battle->position->variant;
    DipActor *doubtful[DIP_MAX_PROVINCES];
    int count = 0;
    for (int i = 0; i < battle->move_count; i++) {
        DipActor *move = battle->moves[i];
        if (variant->provinces[move->from].weak.count)
            move->weak = !move->by_sea && dip_crosses_weakly(variant, move->order->unit, move->to);
        bool in_doubt = move->by_sea | move->weak;
        move->arrival = in_doubt ? DIP_IN_DOUBT : DIP_ARRIVES;
        doubtful[count] = move;
        count += in_doubt;
    }
    for (int i = 0; i < count; i++)
        dip_battle_settle(battle, doubtful[i]);
}

/* Puts the moves that succeed first in the list, and returns their number. */
static int decide_moves(DipBattle *battle)
{
    int count = 0;
    for (int i = 0; i < battle->move_count; i++) {
        DipActor *move = battle->moves[i];
        move->moved = dip_battle_succeeds(battle, move);
        battle->moves[i] = battle->moves[count];
        battle->moves[count] = move;
        count += move->moved;
    }
    return count;
}

/* Returns whether a unit was dislodged. */
static bool enter(const DipActor *move, DipCell *cell)
{
    bool dislodges = cell->unit.type;
    cell->dislodged = cell->unit;
    cell->unit = (DipUnit){move->order->to, move->power, move->order->unit.type};
    if (dislodges && !move->by_sea)
        cell->attacker = move->from;
    return dislodges;
}

static void destroy_if_trapped(DipPosition *position, DipProvince province)
{
    DipCell *cell = &position->cells[province];
    DipSpots moves = dip_moves(position->variant, cell->dislodged);
    for (int i = 0; i < moves.count; i++)
        if (dip_retreat_is_open(position, province, moves.spots[i], NULL))
            return;
    cell->dislodged = (DipUnit){0};
    cell->attacker = DIP_NONE;
}

static void carry_out(DipBattle *battle, int successes, DipPosition *after)
{
    DipActor **moves = battle->moves;
    DipProvince taken[DIP_MAX_PROVINCES];
    int taken_count = 0;
    for (int i = 0; i < successes; i++)
        after->cells[moves[i]->from].unit = (DipUnit){0};
    for (int i = 0; i < successes; i++)
        if (enter(moves[i], &after->cells[moves[i]->to]))
            taken[taken_count++] = moves[i]->to;
    for (int i = successes; i < battle->move_count; i++) {
        DipCell *cell = &after->cells[moves[i]->to];
        if (!cell->unit.type && !cell->standoff)
            cell->standoff = dip_battle_prevention(battle, moves[i]) > 0;
    }
    for (int i = 0; i < taken_count; i++)
        destroy_if_trapped(after, taken[i]);
}

size_t dip_resolve_movement(const DipPosition *before, const DipOrder *orders, size_t count,
                            DipPosition *after, DipOutcome *outcomes)
{
    DipBattle battle;
    muster(&battle, before);
    take_orders(&battle, orders, count);
    settle_arrivals(&battle);
    int successes = decide_moves(&battle);

    dip_position_copy(after, before);
    after->phase = dip_phase_next(before->phase);
    carry_out(&battle, successes, after);
    if (!outcomes)
        return 0;
    for (int i = 0; i < battle.actor_count; i++)
        outcomes[i] = dip_battle_explain(&battle, &battle.actors[i], after);
    return (size_t)battle.actor_count;
}
