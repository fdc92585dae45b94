#include "adjudicator/diplomat/legal.h"

#include "adjudicator/diplomacy/adjustment.h"
#include "adjudicator/diplomacy/convoy.h"
#include "adjudicator/diplomacy/retreat.h"
#include "adjudicator/diplomat/force.h"

static void add_if_legal(const DipPosition *position, DipOrder order, GArray *orders)
{
    if (dip_order_check(position, &order, NULL))
        g_array_append_val(orders, order);
}

/* The provinces that only a convoy brings within a unit's reach. */
static int overseas(const DipPosition *position, DipUnit unit, DipProvince far[DIP_MAX_PROVINCES])
{
    if (unit.type != DIP_ARMY || !position->variant->provinces[unit.spot].coastal)
        return 0;
    int count = 0, reach = dip_convoy_reach(position, unit.spot, far);
    for (int i = 0; i < reach; i++)
        if (!dip_borders(position->variant, unit, far[i]))
            far[count++] = far[i];
    return count;
}

static void add_moves(const DipPosition *position, DipUnit unit, GArray *orders)
{
    DipSpots moves = dip_moves(position->variant, unit);
    for (int i = 0; i < moves.count; i++)
        add_if_legal(position, order_to_move(unit, moves.spots[i]), orders);
    DipProvince far[DIP_MAX_PROVINCES];
    int count = overseas(position, unit, far);
    for (int i = 0; i < count; i++)
        add_if_legal(position, order_to_move(unit, far[i]), orders);
}

static void add_supports(const DipPosition *position, DipUnit unit, DipUnit target, GArray *orders)
{
    const DipVariant *variant = position->variant;
    DipOrder order = {.kind = DIP_SUPPORT_HOLD, .unit = unit, .target = target, .to = DIP_NONE};
    if (unit_can_support(position, unit, unit_province(position, target)))
        add_if_legal(position, order, orders);

    order.kind = DIP_SUPPORT_MOVE;
    DipSpots borders = variant->provinces[unit_province(position, unit)].borders;
    for (int i = 0; i < borders.count; i++) {
        order.to = borders.spots[i];
        bool by_sea = target.type == DIP_ARMY && variant->provinces[target.spot].coastal &&
                      variant->provinces[order.to].coastal;
        if ((by_sea || dip_borders(variant, target, order.to)) &&
            unit_can_support(position, unit, order.to))
            add_if_legal(position, order, orders);
    }
}

static void add_convoys(const DipPosition *position, DipUnit fleet, DipUnit army, GArray *orders)
{
    DipProvince reach[DIP_MAX_PROVINCES];
    int count = dip_convoy_reach(position, army.spot, reach);
    for (int i = 0; i < count; i++)
        add_if_legal(position,
                     (DipOrder){.kind = DIP_CONVOY, .unit = fleet, .target = army, .to = reach[i]},
                     orders);
}

void dip_legal_movement(const DipPosition *position, DipProvince province, GArray *orders)
{
    DipUnit unit = position->cells[province].unit;
    if (!unit.type || dip_is_frozen(position, province))
        return;
    add_if_legal(position, order_to_hold(unit), orders);
    add_moves(position, unit, orders);
    for (int at = 0; at < position->variant->province_count; at++) {
        DipUnit other = position->cells[at].unit;
        if (!other.type || at == province || dip_is_frozen(position, (DipProvince)at))
            continue;
        add_supports(position, unit, other, orders);
        if (other.type == DIP_ARMY && dip_can_convoy(position, province))
            add_convoys(position, unit, other, orders);
    }
}

void dip_legal_retreats(const DipPosition *position, DipProvince province, GArray *orders)
{
    DipUnit unit = position->cells[province].dislodged;
    DipSpot options[DIP_MAX_NEIGHBORS];
    int count = dip_retreat_options(position, province, options);
    for (int i = 0; i < count; i++) {
        DipOrder retreat = order_to_move(unit, options[i]);
        g_array_append_val(orders, retreat);
    }
    DipOrder disband = {.kind = DIP_DISBAND, .unit = unit, .to = DIP_NONE};
    g_array_append_val(orders, disband);
}

static void add_build(const DipVariant *variant, DipUnit unit, GArray *orders)
{
    DipOrder build = {.kind = DIP_BUILD, .unit = unit, .to = DIP_NONE};
    if (dip_can_stand(variant, unit.type, unit.spot))
        g_array_append_val(orders, build);
}

void dip_legal_builds(const DipPosition *position, DipPower power, GArray *orders)
{
    const DipVariant *variant = position->variant;
    for (int i = 0; i < variant->province_count; i++) {
        DipProvince at = (DipProvince)i;
        if (position->cells[at].owner != power || !dip_can_build_in(position, power, at, NULL))
            continue;
        add_build(variant, (DipUnit){at, power, DIP_ARMY}, orders);
        add_build(variant, (DipUnit){at, power, DIP_FLEET}, orders);
        DipSpots coasts = variant->provinces[at].coasts;
        for (int coast = 0; coast < coasts.count; coast++)
            add_build(variant, (DipUnit){coasts.spots[coast], power, DIP_FLEET}, orders);
    }
}

void dip_legal_removals(const DipPosition *position, DipPower power, GArray *orders)
{
    for (int at = 0; at < position->variant->province_count; at++) {
        DipOrder removal = {.kind = DIP_REMOVE, .unit = position->cells[at].unit, .to = DIP_NONE};
        if (removal.unit.type && removal.unit.power == power)
            g_array_append_val(orders, removal);
    }
}
