/* Sets a battle up from the orders, and carries out its result. As actors.h explains, unpredictable
 * tests are joined by & and |, which do not branch. */
#include "adjudicator/diplomacy/movement.h"

#include "adjudicator/diplomacy/actors.h"
#include "adjudicator/diplomacy/retreat.h"

/* Goes backward, because a unit's last order stands. */
static void take_orders(DipBattle *battle, const DipOrder *orders, size_t count, Actors *moves,
                        Actors *helpers)
{
    const DipVariant *variant = battle->position->variant;
    while (count--) {
        const DipOrder *order = &orders[count];
        DipActor *actor = dip_battle_actor(battle, dip_province_of(variant, order->unit.spot));
        if (actor->order || !actor->unit.type)
            continue;
        actor->order = order;
        DipOrderKind kind = order->kind;
        add_if(kind == DIP_MOVE, moves, actor);
        add_if(kind > DIP_MOVE, helpers, actor);
    }
}

/* A move that goes neither by sea nor by a weak crossing is never in doubt. */
static void doubt(DipActor *move, bool by_sea, Actors *doubtful)
{
    add_if(move->arrival != DIP_IN_DOUBT, doubtful, move);
    move->arrival = DIP_IN_DOUBT;
    move->by_sea = by_sea;
    move->weak = !by_sea;
}

static void enlist_move(DipBattle *battle, DipActor *move, Actors *doubtful)
{
    const DipVariant *variant = battle->position->variant;
    const DipOrder *order = move->order;
    DipProvince from = move->province, to = dip_province_of(variant, order->to);
    move->landing = order->to;
    move->aim = to;
    move->to = dip_battle_actor(battle, to);
    dip_actor_push(&move->to->attackers, move);

    int ways_there = (move->unit.type == DIP_FLEET) + dip_is_army_link(variant, from, to);
    if (!ways_there || order->via_convoy || order->route_length)
        doubt(move, true, doubtful);
    else if (variant->provinces[from].weak.count && dip_crosses_weakly(variant, move->unit, to))
        doubt(move, false, doubtful);
}

static void enlist_help(DipBattle *battle, DipActor *helper, Actors *doubtful)
{
    const DipOrder *order = helper->order;
    DipActor *target =
        &battle->actors[dip_province_of(battle->position->variant, order->target.spot)];
    bool stays = !target->to,
         same_aim = (order->to == target->aim) | (order->to == target->landing);
    helper->matched = (stays == (order->kind == DIP_SUPPORT_HOLD)) & (stays | same_aim);
    if (!helper->matched)
        return;
    if (order->kind != DIP_CONVOY) {
        dip_actor_push(&target->supporters, helper);
        return;
    }
    dip_actor_push(&target->carriers, helper);
    if (helper->unit.power == target->unit.power)
        doubt(target, true, doubtful);
}

/* Links each order to those that it concerns, and settles which moves arrive. Lists the moves. */
static void set_up(DipBattle *battle, const DipOrder *orders, size_t count, Actors *moves)
{
    DipActor *room[2][ROOM];
    Actors helpers = list_in(room[0]), doubtful = list_in(room[1]);
    take_orders(battle, orders, count, moves, &helpers);
    for_each_actor (move, *moves)
        enlist_move(battle, move, &doubtful);
    for_each_actor (helper, helpers)
        enlist_help(battle, helper, &doubtful);
    for_each_actor (move, doubtful)
        dip_battle_settle(battle, move);
}

/* Many moves need no battle: they meet nobody, or have no help against a unit that stays. */
static void decide(DipBattle *battle, Actors moves, Actors *successes, Actors *bounces)
{
    DipActor *room[ROOM];
    Actors contested = list_in(room);
    for_each_actor (move, moves) {
        const DipActor *ahead = move->to;
        bool empty = !ahead->unit.type;
        bool unopposed = empty & (ahead->attackers == move) & !move->next;
        bool hopeless = !empty & !ahead->to & !move->supporters;
        move->moved = unopposed & (move->arrival == DIP_ARRIVES);
        add_if(move->moved, successes, move);
        add_if(!(unopposed | hopeless), &contested, move);
    }
    for_each_actor (move, contested) {
        move->moved = dip_battle_succeeds(battle, move);
        add_if(move->moved, successes, move);
        add_if(!move->moved, bounces, move);
    }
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

static void prepare_retreats(DipBattle *battle, Actors victors, Actors bounces, DipPosition *after)
{
    for_each_actor (move, bounces) {
        DipCell *cell = &after->cells[move->aim];
        if (!cell->unit.type && !cell->standoff)
            cell->standoff = dip_battle_prevention(battle, move) > 0;
    }
    for_each_actor (move, victors) {
        if (!move->by_sea)
            after->cells[move->aim].attacker = move->province;
        destroy_if_trapped(after, move->aim);
    }
}

static void carry_out(DipBattle *battle, Actors successes, Actors bounces, DipPosition *after)
{
    DipActor *room[ROOM];
    Actors victors = list_in(room);
    for_each_actor (move, successes)
        after->cells[move->province].unit = (DipUnit){0};
    for_each_actor (move, successes) {
        DipCell *cell = &after->cells[move->aim];
        add_if(cell->unit.type, &victors, move);
        cell->dislodged = cell->unit;
        cell->unit = move->unit;
        cell->unit.spot = move->landing;
    }
    if (victors.end > victors.first)
        prepare_retreats(battle, victors, bounces, after);
}

size_t dip_resolve_movement(const DipPosition *before, const DipOrder *orders, size_t count,
                            DipPosition *after, DipOutcome *outcomes)
{
    dip_position_copy(after, before);
    after->phase = dip_phase_next(before->phase);

    DipBattle battle;
    battle.position = before;
    memset(battle.actors, 0, (size_t)before->variant->province_count * sizeof *battle.actors);
    DipActor *room[3][ROOM];
    Actors moves = list_in(room[0]), successes = list_in(room[1]), bounces = list_in(room[2]);
    set_up(&battle, orders, count, &moves);
    decide(&battle, moves, &successes, &bounces);
    carry_out(&battle, successes, bounces, after);
    return outcomes ? dip_battle_explain(&battle, after, outcomes) : 0;
}
