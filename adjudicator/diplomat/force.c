#include "adjudicator/diplomat/force.h"

void force_muster(Force *force, const DipPosition *position, DipPower power)
{
    force->position = position;
    force->power = power;
    force->count = 0;
    for (int at = 0; at < position->variant->province_count; at++) {
        DipUnit unit = position->cells[at].unit;
        force->index[at] = DIP_NONE;
        if (unit.type && unit.power == power && !dip_is_frozen(position, (DipProvince)at)) {
            force->index[at] = (int16_t)force->count;
            force->units[force->count++] = unit;
        }
    }
}

DipOrder order_to_support(const DipVariant *variant, DipUnit unit, const DipOrder *helped)
{
    DipOrder order = {
        .kind = DIP_SUPPORT_HOLD, .unit = unit, .target = helped->unit, .to = DIP_NONE};
    if (helped->kind == DIP_MOVE) {
        order.kind = DIP_SUPPORT_MOVE;
        order.to = dip_province_of(variant, helped->to);
    }
    return order;
}

bool order_same(const DipOrder *a, const DipOrder *b)
{
    if (a->kind != b->kind || a->unit.spot != b->unit.spot)
        return false;
    bool has_target =
        a->kind == DIP_SUPPORT_HOLD || a->kind == DIP_SUPPORT_MOVE || a->kind == DIP_CONVOY;
    bool has_goal = a->kind == DIP_MOVE || a->kind == DIP_SUPPORT_MOVE || a->kind == DIP_CONVOY;
    return (!has_target || a->target.spot == b->target.spot) && (!has_goal || a->to == b->to);
}

bool order_helps(const DipVariant *variant, const DipOrder *help, const DipOrder *helped)
{
    if (help->kind == DIP_SUPPORT_HOLD)
        return helped->kind != DIP_MOVE;
    return helped->kind == DIP_MOVE &&
           dip_province_of(variant, helped->to) == dip_province_of(variant, help->to);
}

bool force_exists(const DipPosition *position, DipPower power)
{
    Force force;
    force_muster(&force, position, power);
    return force.count > 0;
}

void force_find_plan(const Force *force, const DipOrder *orders, size_t count, DipOrder *plan)
{
    for (int i = 0; i < force->count; i++)
        plan[i] = order_to_hold(force->units[i]);
    for (size_t i = 0; i < count; i++) {
        int unit = force->index[unit_province(force->position, orders[i].unit)];
        if (unit == DIP_NONE)
            continue;
        plan[unit] = orders[i];
        order_drop_support_coast(force->position->variant, &plan[unit]);
    }
}

bool force_is_idle(const Force *force, const DipOrder *plan)
{
    for (int i = 0; i < force->count; i++)
        if (plan[i].kind != DIP_HOLD)
            return false;
    return true;
}
