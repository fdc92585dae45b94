#include "adjudicator/diplomacy/filing.h"

#include "adjudicator/diplomacy/advance.h"

static const DipOrder *order_at(const DipStep *step, guint index)
{
    return &g_array_index(step->orders, DipOrder, index);
}

static int count_orders(const DipStep *step, DipPower power)
{
    int count = 0;
    for (guint i = 0; i < step->orders->len; i++)
        count += order_at(step, i)->unit.power == power;
    return count;
}

static void drop(DipStep *step, const DipOrder *order)
{
    if (order)
        g_array_remove_index(step->orders, (guint)(order - order_at(step, 0)));
}

static const DipOrder *first_order(const DipStep *step, DipPower power)
{
    for (guint i = 0; i < step->orders->len; i++)
        if (order_at(step, i)->unit.power == power)
            return order_at(step, i);
    return NULL;
}

const DipOrder *dip_filed_order(const DipStep *step, DipProvince province)
{
    for (guint i = 0; i < step->orders->len; i++) {
        const DipOrder *order = order_at(step, i);
        if (order->kind != DIP_WAIVE &&
            dip_province_of(step->position.variant, order->unit.spot) == province)
            return order;
    }
    return NULL;
}

void dip_file_order(DipStep *step, const DipOrder *order)
{
    DipPower power = order->unit.power;
    if (order->kind != DIP_WAIVE)
        drop(step,
             dip_filed_order(step, dip_province_of(step->position.variant, order->unit.spot)));
    g_array_append_vals(step->orders, order, 1);
    if (step->position.phase.kind != DIP_ADJUSTMENT)
        return;
    DipAdjustment due = dip_adjustment(&step->position, power);
    if (count_orders(step, power) > due.builds + due.unusable + due.removals)
        drop(step, first_order(step, power));
}

bool dip_withdraw_order(DipStep *step, DipPower power, DipProvince province)
{
    for (guint i = 0; i < step->orders->len; i++) {
        const DipOrder *order = order_at(step, i);
        int place = order->kind == DIP_WAIVE
                        ? DIP_NONE
                        : dip_province_of(step->position.variant, order->unit.spot);
        if (order->unit.power == power && place == province) {
            drop(step, order);
            return true;
        }
    }
    return false;
}

void dip_withdraw_orders(DipStep *step, DipPower power)
{
    for (guint i = step->orders->len; i-- > 0;)
        if (order_at(step, i)->unit.power == power)
            g_array_remove_index(step->orders, i);
}

int dip_unordered_units(const DipStep *step, DipPower power, DipUnit units[DIP_MAX_PROVINCES])
{
    const DipPosition *position = &step->position;
    DipPhaseKind kind = position->phase.kind;
    int count = 0;
    for (DipProvince i = 0; kind != DIP_ADJUSTMENT && i < position->variant->province_count; i++) {
        DipUnit unit = kind == DIP_RETREAT ? position->cells[i].dislodged : position->cells[i].unit;
        if (unit.type && unit.power == power && !dip_is_frozen(position, i) &&
            !dip_filed_order(step, i))
            units[count++] = unit;
    }
    return count;
}

DipAdjustment dip_adjustments_left(const DipStep *step, DipPower power)
{
    if (step->position.phase.kind != DIP_ADJUSTMENT)
        return (DipAdjustment){0};
    DipAdjustment due = dip_adjustment(&step->position, power);
    int filed = count_orders(step, power);
    int builds = MAX(0, due.builds - filed);
    return (DipAdjustment){.builds = builds,
                           .unusable = MAX(0, due.builds + due.unusable - filed - builds),
                           .removals = MAX(0, due.removals - filed)};
}

bool dip_orders_complete(const DipStep *step, DipPower power)
{
    if (!(dip_powers_to_order(&step->position) & DIP_POWER_BIT(power)))
        return true;
    DipUnit units[DIP_MAX_PROVINCES];
    DipAdjustment left = dip_adjustments_left(step, power);
    return left.builds + left.removals + dip_unordered_units(step, power, units) == 0;
}
