#include "adjudicator/diplomat/plan.h"

#include "adjudicator/diplomacy/convoy.h"

static void count_foes(Planner *planner)
{
    const DipPosition *position = planner->force.position;
    const DipVariant *variant = position->variant;
    for (int at = 0; at < variant->province_count; at++) {
        DipUnit unit = position->cells[at].unit;
        if (!unit.type || unit.power == planner->force.power)
            continue;
        planner->foes[at]++;
        DipSpots moves = dip_moves(variant, unit);
        for (int i = 0; i < moves.count; i++)
            planner->foes[dip_province_of(variant, moves.spots[i])]++;
    }
}

static void list_voyages(Planner *planner, DipUnit army)
{
    const DipPosition *position = planner->force.position;
    DipProvince reach[DIP_MAX_PROVINCES];
    int count = dip_convoy_reach(position, army.spot, reach);
    for (int i = 0; i < count; i++) {
        Voyage voyage = {army, reach[i]};
        if (!dip_borders(position->variant, army, voyage.to) &&
            !dip_is_frozen(position, voyage.to) &&
            dip_convoy_chain(position, army.spot, voyage.to, planner->ferry, NULL))
            g_array_append_val(planner->voyages, voyage);
    }
}

void planner_init(Planner *planner, const DipPosition *position, DipPower power)
{
    *planner = (Planner){.voyages = g_array_new(FALSE, FALSE, sizeof(Voyage))};
    const Force *force = &planner->force;
    force_muster(&planner->force, position, power);
    count_foes(planner);
    bool any_ferry = false;
    for (int i = 0; i < force->count; i++) {
        DipProvince at = unit_province(position, force->units[i]);
        planner->ferry[at] = dip_can_convoy(position, at);
        any_ferry |= planner->ferry[at];
    }
    for (int i = 0; any_ferry && i < force->count; i++)
        if (force->units[i].type == DIP_ARMY)
            list_voyages(planner, force->units[i]);
}

void planner_clear(Planner *planner)
{
    g_clear_pointer(&planner->voyages, g_array_unref);
}

bool plan_same(const Force *force, const DipOrder *a, const DipOrder *b)
{
    for (int i = 0; i < force->count; i++)
        if (!order_same(&a[i], &b[i]))
            return false;
    return true;
}

void plan_copy(const Force *force, DipOrder *to, const DipOrder *from)
{
    memcpy(to, from, (size_t)force->count * sizeof *to);
}

const DipOrder *vows_order(const Vows *vows, DipUnit unit)
{
    for (int i = 0; i < vows->order_count; i++)
        if (vows->orders[i].unit.spot == unit.spot)
            return &vows->orders[i];
    return NULL;
}

static bool deserts(const Vows *vows, const DipVariant *variant, const DipOrder *move)
{
    int here = vows->nearness[dip_province_of(variant, move->unit.spot)];
    int there = vows->nearness[dip_province_of(variant, move->to)];
    return here && there < here + vows->only_forward;
}

bool vows_forbid(const Vows *vows, const DipVariant *variant, const DipOrder *order)
{
    const DipOrder *promised = vows_order(vows, order->unit);
    if (promised)
        return !order_same(promised, order);
    if (order->kind == DIP_MOVE && deserts(vows, variant, order))
        return true;
    bool enters =
        order->kind == DIP_MOVE || order->kind == DIP_SUPPORT_MOVE || order->kind == DIP_CONVOY;
    return enters && vows->barred[dip_province_of(variant, order->to)];
}

static void keep_vows(const Planner *planner, DipOrder *plan)
{
    const Force *force = &planner->force;
    for (int i = 0; i < force->count; i++)
        if (vows_forbid(&planner->vows, force->position->variant, &plan[i])) {
            const DipOrder *promised = vows_order(&planner->vows, force->units[i]);
            plan[i] = promised ? *promised : order_to_hold(force->units[i]);
        }
}

bool plan_strands(const Force *force, const DipOrder *plan, const DipOrder *move)
{
    const DipPosition *position = force->position;
    if (move->unit.type != DIP_ARMY || dip_borders(position->variant, move->unit, move->to))
        return false;
    bool carries[DIP_MAX_PROVINCES] = {0};
    for (int i = 0; i < force->count; i++)
        carries[unit_province(position, force->units[i])] =
            plan[i].kind == DIP_CONVOY && plan[i].target.spot == move->unit.spot &&
            plan[i].to == move->to;
    return !dip_convoy_chain(position, move->unit.spot, move->to, carries, NULL);
}

/* Help for a foreign unit is never known to be void. */
static bool is_void(const Force *force, const DipOrder *plan, const DipOrder *help)
{
    int helped = force->index[unit_province(force->position, help->target)];
    return helped != DIP_NONE && !order_helps(force->position->variant, help, &plan[helped]);
}

/* Supports an order that foes could foil, preferring centers and stiff opposition. */
static void employ(const Planner *planner, DipOrder *plan, int idle, Rng *rng)
{
    const Force *force = &planner->force;
    const DipVariant *variant = force->position->variant;
    DipUnit unit = force->units[idle];
    int total = 0;
    for (int i = 0; i < force->count; i++) {
        DipProvince at = order_destination(variant, &plan[i]);
        int need = planner->foes[at] - (plan[i].kind != DIP_MOVE);
        if (i == idle || need <= 0 || !unit_can_support(force->position, unit, at))
            continue;
        DipOrder support = order_to_support(variant, unit, &plan[i]);
        bool by_sea = unit.type == DIP_FLEET && plan[i].kind == DIP_MOVE &&
                      !dip_borders(variant, plan[i].unit, at);
        if (vows_forbid(&planner->vows, variant, &support) ||
            (by_sea && !dip_order_check(force->position, &support, NULL)))
            continue;
        need *= variant->provinces[at].center ? 3 : 1;
        total += need;
        if (rng_below(rng, total) < need)
            plan[idle] = support;
    }
}

void plan_repair(const Planner *planner, DipOrder *plan, Rng *rng)
{
    const Force *force = &planner->force;
    if (planner->vows.any)
        keep_vows(planner, plan);
    for (int i = 0; i < force->count; i++)
        if (plan[i].kind == DIP_MOVE && plan_strands(force, plan, &plan[i]) &&
            !vows_order(&planner->vows, force->units[i]))
            plan[i] = order_to_hold(force->units[i]);
    for (int i = 0; i < force->count; i++) {
        if (plan[i].kind == DIP_MOVE || vows_order(&planner->vows, force->units[i]))
            continue;
        if (plan[i].kind != DIP_HOLD && is_void(force, plan, &plan[i]))
            plan[i] = order_to_hold(force->units[i]);
        if (plan[i].kind == DIP_HOLD)
            employ(planner, plan, i, rng);
    }
}

void plan_stand_fast(const Planner *planner, DipOrder *plan, Rng *rng)
{
    for (int i = 0; i < planner->force.count; i++)
        plan[i] = order_to_hold(planner->force.units[i]);
    plan_repair(planner, plan, rng);
}
