/* One power's units in a movement phase. A "plan" is an array with an order for each of them. */
#pragma once
#include "adjudicator/diplomacy/order.h"

/* Frozen units, which take no order, are left out. */
typedef struct {
    const DipPosition *position;
    DipPower power;
    int count;
    DipUnit units[DIP_MAX_PROVINCES];
    int16_t index[DIP_MAX_PROVINCES]; /* by province: into `units`, or DIP_NONE */
} Force;

void force_muster(Force *force, const DipPosition *position, DipPower power);

/* Whether a power has any unit to order. */
bool force_exists(const DipPosition *position, DipPower power);

static inline DipProvince unit_province(const DipPosition *position, DipUnit unit)
{
    return dip_province_of(position->variant, unit.spot);
}

/* Whether a unit may give support into a province. */
static inline bool unit_can_support(const DipPosition *position, DipUnit unit, DipProvince into)
{
    return dip_borders(position->variant, unit, into) && !dip_is_frozen(position, into) &&
           !dip_crosses_weakly(position->variant, unit, into);
}

/* Where an order's own unit means to end up. */
static inline DipProvince order_destination(const DipVariant *variant, const DipOrder *order)
{
    if (order->kind == DIP_MOVE)
        return dip_province_of(variant, order->to);
    return dip_province_of(variant, order->unit.spot);
}

static inline DipOrder order_to_hold(DipUnit unit)
{
    return (DipOrder){.kind = DIP_HOLD, .unit = unit, .to = DIP_NONE};
}

static inline DipOrder order_to_move(DipUnit unit, DipSpot to)
{
    return (DipOrder){.kind = DIP_MOVE, .unit = unit, .to = to};
}

/* Supports whatever `helped` does, moving or staying. */
DipOrder order_to_support(const DipVariant *variant, DipUnit unit, const DipOrder *helped);

/* So that supports compare equal whether or not they name a coast. */
static inline void order_drop_support_coast(const DipVariant *variant, DipOrder *order)
{
    if (order->kind == DIP_SUPPORT_MOVE)
        order->to = dip_province_of(variant, order->to);
}

/* Whether two checked orders tell one unit the same thing, routes aside. */
bool order_same(const DipOrder *a, const DipOrder *b);

/* Whether a support or convoy matches what its target was told. */
bool order_helps(const DipVariant *variant, const DipOrder *help, const DipOrder *helped);

/* The plan that some checked orders amount to. A unit with none holds. */
void force_find_plan(const Force *force, const DipOrder *orders, size_t count, DipOrder *plan);

/* Whether every unit holds. */
bool force_is_idle(const Force *force, const DipOrder *plan);
