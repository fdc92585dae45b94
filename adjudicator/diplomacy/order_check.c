/* Which orders a position allows. */
#include "adjudicator/diplomacy/order.h"

#include "adjudicator/diplomacy/adjustment.h"
#include "adjudicator/diplomacy/convoy.h"
#include "adjudicator/diplomacy/retreat.h"
#include "adjudicator/diplomacy/sight.h"
#include "adjudicator/diplomacy/supposition.h"

static DipProvince province_at(const DipPosition *position, DipSpot spot)
{
    return dip_province_of(position->variant, spot);
}

/* Replaces a unit as it was named by the one that stands there. */
static bool find_unit(const DipPosition *position, DipUnit *unit, DipRefusal *why)
{
    DipProvince province = province_at(position, unit->spot);
    *unit = position->cells[province].unit;
    if (!unit->type)
        return dip_refuse(why, DIP_NO_UNIT_THERE, province, DIP_NONE);
    return !dip_is_frozen(position, province) || dip_refuse(why, DIP_FROZEN, province, DIP_NONE);
}

static bool check_owner(const DipPosition *position, DipUnit unit, DipPower power, DipRefusal *why)
{
    if (unit.power == power)
        return true;
    dip_refuse(why, DIP_FOREIGN_UNIT, province_at(position, unit.spot), DIP_NONE);
    if (why)
        why->power = unit.power;
    return false;
}

static bool find_own_unit(const DipPosition *position, DipUnit *unit, DipRefusal *why)
{
    DipPower power = unit->power;
    return find_unit(position, unit, why) && check_owner(position, *unit, power, why);
}

/* Whether a unit could be in a province at all, after a move. */
static bool check_terrain(const DipPosition *position, DipUnit unit, DipProvince to,
                          DipRefusal *why)
{
    const DipProvinceInfo *info = &position->variant->provinces[to];
    if (to == province_at(position, unit.spot))
        return dip_refuse(why, DIP_OWN_PLACE, to, DIP_NONE);
    if (unit.type == DIP_ARMY && info->sea)
        return dip_refuse(why, DIP_ARMY_AT_SEA, to, DIP_NONE);
    if (unit.type == DIP_FLEET && !info->sea && !info->coastal)
        return dip_refuse(why, DIP_FLEET_INLAND, to, DIP_NONE);
    return !dip_is_frozen(position, to) || dip_refuse(why, DIP_FROZEN, to, DIP_NONE);
}

/* Whether a unit borders a province, and the coast of it if `to` is one. */
static bool check_border(const DipPosition *position, DipUnit unit, DipSpot to, DipRefusal *why)
{
    DipProvince province = province_at(position, to);
    if (!dip_borders(position->variant, unit, province))
        return dip_refuse(why, DIP_OUT_OF_REACH, unit.spot, province);
    return to == province || dip_spots_have(dip_moves(position->variant, unit), to) ||
           dip_refuse(why, DIP_COAST_OUT_OF_REACH, unit.spot, to);
}

/* Supplies the coast of a fleet's move, if only one is in reach. */
static bool choose_coast(const DipPosition *position, DipUnit unit, DipSpot *to, DipRefusal *why)
{
    DipSpots moves = dip_moves(position->variant, unit);
    DipSpot named = *to;
    int choices = 0;
    for (int i = 0; i < moves.count; i++)
        if (province_at(position, moves.spots[i]) == named) {
            *to = moves.spots[i];
            choices++;
        }
    return choices < 2 || dip_refuse(why, DIP_COAST_NEEDED, named, DIP_NONE);
}

/* Drops an army's coast, and checks the terrain. */
static bool check_destination(const DipPosition *position, DipUnit unit, DipSpot *to,
                              DipRefusal *why)
{
    if (unit.type == DIP_ARMY)
        *to = province_at(position, *to);
    return check_terrain(position, unit, province_at(position, *to), why);
}

static bool check_chain(const DipPosition *position, DipProvince from, DipProvince to,
                        DipRefusal *why)
{
    if (dip_convoy_chain(position, from, to, NULL, NULL))
        return true;
    const DipProvinceInfo *provinces = position->variant->provinces;
    bool shores = provinces[from].coastal && provinces[to].coastal;
    bool adjacent = dip_spots_have(provinces[from].borders, to);
    return dip_refuse(why, shores || adjacent ? DIP_NO_CHAIN : DIP_OUT_OF_REACH, from, to);
}

static bool check_route(const DipPosition *position, const DipOrder *order, DipRefusal *why)
{
    const DipVariant *variant = position->variant;
    DipProvince last = order->unit.spot;
    for (int i = 0; i < order->route_length; last = order->route[i++]) {
        DipProvince next = order->route[i];
        if (next == order->to || !dip_can_convoy(position, next) ||
            !dip_borders(variant, position->cells[next].unit, last))
            return dip_refuse(why, DIP_BAD_ROUTE, last, next);
    }
    return dip_borders(variant, position->cells[last].unit, order->to) ||
           dip_refuse(why, DIP_BAD_ROUTE, last, order->to);
}

static bool check_move(const DipPosition *position, DipOrder *order, DipRefusal *why)
{
    DipUnit unit = order->unit;
    order->via_convoy |= order->route_length > 0;
    if (!check_destination(position, unit, &order->to, why))
        return false;
    if (unit.type == DIP_FLEET && order->via_convoy)
        return dip_refuse(why, DIP_FLEET_CONVOYED, unit.spot, DIP_NONE);
    if (unit.type == DIP_FLEET)
        return check_border(position, unit, order->to, why) &&
               choose_coast(position, unit, &order->to, why);
    if (order->route_length)
        return check_route(position, order, why);
    return (!order->via_convoy && dip_borders(position->variant, unit, order->to)) ||
           check_chain(position, unit.spot, order->to, why);
}

static bool check_supporter(const DipPosition *position, DipUnit unit, DipProvince aim,
                            DipRefusal *why)
{
    if (!dip_borders(position->variant, unit, aim))
        return dip_refuse(why, DIP_SUPPORT_TOO_FAR, unit.spot, aim);
    return !dip_crosses_weakly(position->variant, unit, aim) ||
           dip_refuse(why, DIP_WEAK_CROSSING, unit.spot, aim);
}

static bool check_supported_move(const DipPosition *position, const DipOrder *order,
                                 DipRefusal *why)
{
    DipUnit target = order->target;
    if (target.type == DIP_FLEET)
        return check_border(position, target, order->to, why);
    if (dip_borders(position->variant, target, order->to))
        return true;
    bool usable[DIP_MAX_PROVINCES];
    memset(usable, true, sizeof usable);
    usable[province_at(position, order->unit.spot)] = false;
    return dip_convoy_chain(position, target.spot, order->to, usable, NULL) ||
           (check_chain(position, target.spot, order->to, why) &&
            dip_refuse(why, DIP_SUPPORTER_NEEDED, order->unit.spot, target.spot));
}

static bool check_support(const DipPosition *position, DipOrder *order, DipRefusal *why)
{
    if (!find_unit(position, &order->target, why))
        return false;
    if (order->target.spot == order->unit.spot)
        return dip_refuse(why, DIP_SUPPORTS_ITSELF, order->unit.spot, DIP_NONE);
    if (order->kind == DIP_SUPPORT_HOLD)
        return check_supporter(position, order->unit, province_at(position, order->target.spot),
                               why);
    return check_destination(position, order->target, &order->to, why) &&
           check_supporter(position, order->unit, province_at(position, order->to), why) &&
           check_supported_move(position, order, why);
}

static bool check_convoy(const DipPosition *position, DipOrder *order, DipRefusal *why)
{
    DipProvince fleet = province_at(position, order->unit.spot);
    if (!dip_can_convoy(position, fleet))
        return dip_refuse(why, DIP_CANNOT_CONVOY, fleet, DIP_NONE);
    if (!find_unit(position, &order->target, why))
        return false;
    DipSpot army = order->target.spot;
    if (order->target.type != DIP_ARMY)
        return dip_refuse(why, DIP_FLEET_CONVOYED, army, DIP_NONE);
    return check_destination(position, order->target, &order->to, why) &&
           check_chain(position, army, order->to, why) &&
           (dip_convoy_needs(position, army, order->to, fleet) ||
            dip_refuse(why, DIP_FLEET_NOT_NEEDED, fleet, army));
}

static bool check_in_movement(const DipPosition *position, DipOrder *order, DipRefusal *why)
{
    if (order->kind > DIP_CONVOY)
        return dip_refuse(why, DIP_WRONG_PHASE, DIP_NONE, DIP_NONE);
    if (!find_own_unit(position, &order->unit, why))
        return false;
    if (order->kind == DIP_MOVE)
        return check_move(position, order, why);
    if (order->kind == DIP_CONVOY)
        return check_convoy(position, order, why);
    return order->kind == DIP_HOLD || check_support(position, order, why);
}

static bool check_in_retreats(const DipPosition *position, DipOrder *order, DipRefusal *why)
{
    if (order->kind == DIP_REMOVE)
        order->kind = DIP_DISBAND;
    bool moves = order->kind == DIP_MOVE && !order->via_convoy && !order->route_length;
    if (!moves && order->kind != DIP_DISBAND)
        return dip_refuse(why, DIP_WRONG_PHASE, DIP_NONE, DIP_NONE);

    DipProvince from = province_at(position, order->unit.spot);
    DipUnit unit = position->cells[from].dislodged;
    if (!unit.type)
        return dip_refuse(why, DIP_NOT_DISLODGED, from, DIP_NONE);
    if (!check_owner(position, unit, order->unit.power, why))
        return false;
    order->unit = unit;
    return !moves || (check_destination(position, unit, &order->to, why) &&
                      check_border(position, unit, order->to, why) &&
                      dip_retreat_is_open(position, from, order->to, why) &&
                      choose_coast(position, unit, &order->to, why));
}

static bool check_new_unit(const DipPosition *position, DipUnit *unit, DipRefusal *why)
{
    DipProvince province = province_at(position, unit->spot);
    const DipProvinceInfo *info = &position->variant->provinces[province];
    if (!unit->type && info->coastal && unit->spot == province)
        return dip_refuse(why, DIP_TYPE_NEEDED, province, DIP_NONE);
    if (!unit->type)
        unit->type = info->coastal || info->sea ? DIP_FLEET : DIP_ARMY;
    if (unit->type == DIP_ARMY)
        unit->spot = province;
    if (dip_can_stand(position->variant, unit->type, unit->spot))
        return true;
    DipRefusalCode fault = info->sea ? DIP_ARMY_AT_SEA : DIP_FLEET_INLAND;
    return dip_refuse(why, info->coastal ? DIP_COAST_NEEDED : fault, province, DIP_NONE);
}

static bool check_in_adjustments(const DipPosition *position, DipOrder *order, DipRefusal *why)
{
    if (order->kind == DIP_DISBAND)
        order->kind = DIP_REMOVE;
    if (order->kind < DIP_BUILD)
        return dip_refuse(why, DIP_WRONG_PHASE, DIP_NONE, DIP_NONE);

    DipUnit *unit = &order->unit;
    DipAdjustment due = dip_adjustment(position, unit->power);
    if (order->kind == DIP_REMOVE)
        return due.removals ? find_own_unit(position, unit, why)
                            : dip_refuse(why, DIP_NO_REMOVALS, DIP_NONE, DIP_NONE);
    if (!due.builds && !due.unusable)
        return dip_refuse(why, DIP_NO_BUILDS, DIP_NONE, DIP_NONE);
    return order->kind == DIP_WAIVE ||
           (dip_can_build_in(position, unit->power, province_at(position, unit->spot), why) &&
            check_new_unit(position, unit, why));
}

/* Help for an unseen province stands if it would for any unit that could be there. */
static bool check_help_for_unseen(DipPosition *supposed, DipOrder *order, DipRefusal *why)
{
    DipProvince province = province_at(supposed, order->target.spot);
    DipUnit units[DIP_MOST_SUPPOSED_UNITS];
    int count = dip_suppose_units(supposed->variant, province, units);
    order->target = dip_unknown_target(order->kind, province);
    if (order->kind != DIP_SUPPORT_HOLD)
        order->to = province_at(supposed, order->to);
    DipRefusal first;
    dip_refuse(&first, DIP_NO_UNIT_THERE, province, DIP_NONE);
    for (int i = 0; i < count; i++) {
        DipOrder tried = *order;
        dip_position_put(supposed, units[i]);
        if (check_in_movement(supposed, &tried, i == 0 ? &first : NULL)) {
            order->unit = tried.unit;
            return true;
        }
    }
    if (why)
        *why = first;
    return false;
}

static bool check_in_sight(const DipPosition *position, DipOrder *order, DipRefusal *why)
{
    DipPosition seen;
    dip_see_position(position, order->unit.power, &seen);
    if (seen.phase.kind == DIP_RETREAT)
        return check_in_retreats(&seen, order, why);
    if (seen.phase.kind == DIP_ADJUSTMENT)
        return check_in_adjustments(&seen, order, why);
    if (order->kind > DIP_CONVOY || dip_is_unseen(&seen, province_at(&seen, order->unit.spot)))
        return check_in_movement(&seen, order, why);
    bool helps_unseen =
        dip_order_helps(order) && dip_is_unseen(&seen, province_at(&seen, order->target.spot));
    dip_suppose_fleets(&seen);
    return helps_unseen ? check_help_for_unseen(&seen, order, why)
                        : check_in_movement(&seen, order, why);
}

bool dip_order_check(const DipPosition *position, DipOrder *order, DipRefusal *why)
{
    DipOrder exact = *order;
    DipPhaseKind kind = position->phase.kind;
    bool legal = position->rules.hiding ? check_in_sight(position, &exact, why)
                 : kind == DIP_MOVEMENT ? check_in_movement(position, &exact, why)
                 : kind == DIP_RETREAT  ? check_in_retreats(position, &exact, why)
                                        : check_in_adjustments(position, &exact, why);
    if (legal)
        *order = exact;
    return legal;
}
