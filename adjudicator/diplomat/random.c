#include "adjudicator/diplomat/random.h"

#include "adjudicator/diplomacy/convoy.h"
#include "adjudicator/diplomat/force.h"
#include "adjudicator/diplomat/legal.h"
#include "adjudicator/diplomat/placement.h"

/* A plan that is being filled in. */
typedef struct {
    Force force;
    DipOrder *plan;
    bool ordered[DIP_MAX_PROVINCES]; /* by unit */
    bool claimed[DIP_MAX_PROVINCES]; /* by province: a unit is there for now, or bound there */
    bool free_fleet[DIP_MAX_PROVINCES];
} Draft;

static int chain_for(const Draft *draft, const DipOrder *move, DipProvince *chain)
{
    return dip_convoy_chain(draft->force.position, move->unit.spot, move->to, draft->free_fleet,
                            chain);
}

static bool needs_convoy(const DipVariant *variant, const DipOrder *order)
{
    return order->kind == DIP_MOVE &&
           !dip_borders(variant, order->unit, dip_province_of(variant, order->to));
}

static bool fits(const Draft *draft, const DipOrder *order)
{
    const DipPosition *position = draft->force.position;
    if (order->kind == DIP_HOLD)
        return true;
    if (order->kind == DIP_MOVE)
        return !draft->claimed[order_destination(position->variant, order)] &&
               (!needs_convoy(position->variant, order) || chain_for(draft, order, NULL));
    int helped = draft->force.index[unit_province(position, order->target)];
    return order->kind != DIP_CONVOY && helped != DIP_NONE && draft->ordered[helped] &&
           order_helps(position->variant, order, &draft->plan[helped]);
}

static void give(Draft *draft, const DipOrder *order)
{
    const DipPosition *position = draft->force.position;
    DipProvince from = unit_province(position, order->unit);
    draft->plan[draft->force.index[from]] = *order;
    draft->ordered[draft->force.index[from]] = true;
    draft->free_fleet[from] = draft->claimed[from] = false;
    draft->claimed[order_destination(position->variant, order)] = true;
}

static void give_convoys(Draft *draft, const DipOrder *move)
{
    DipProvince chain[DIP_MAX_PROVINCES];
    int length = chain_for(draft, move, chain);
    for (int i = 0; i < length; i++)
        give(draft, &(DipOrder){.kind = DIP_CONVOY,
                                .unit = draft->force.position->cells[chain[i]].unit,
                                .target = move->unit,
                                .to = move->to});
}

static void order_unit(Draft *draft, DipUnit unit, Rng *rng)
{
    const DipPosition *position = draft->force.position;
    g_autoptr(GArray) options = dip_orders_new();
    dip_legal_movement(position, unit_province(position, unit), options);
    DipOrder choice = order_to_hold(unit);
    int seen = 0;
    for (guint i = 0; i < options->len; i++)
        if (fits(draft, dip_orders_at(options, i)) && rng_below(rng, ++seen) == 0)
            choice = *dip_orders_at(options, i);
    give(draft, &choice);
    if (needs_convoy(position->variant, &choice))
        give_convoys(draft, &choice);
}

static int choose_any(const DipPosition *board G_GNUC_UNUSED, const GArray *options, void *rng)
{
    return rng_below(rng, (int)options->len);
}

size_t random_player_orders(const DipPosition *position, DipPower power, Rng *rng, DipOrder *orders)
{
    if (position->phase.kind != DIP_MOVEMENT)
        return placement_orders(position, power, choose_any, rng, rng, orders);
    Draft draft = {.plan = orders};
    force_muster(&draft.force, position, power);
    int turns[DIP_MAX_PROVINCES];
    for (int i = 0; i < draft.force.count; i++) {
        DipProvince at = unit_province(position, draft.force.units[i]);
        draft.claimed[at] = true;
        draft.free_fleet[at] = dip_can_convoy(position, at);
        turns[i] = i;
    }
    rng_shuffle(rng, turns, draft.force.count);
    for (int i = 0; i < draft.force.count; i++)
        if (!draft.ordered[turns[i]])
            order_unit(&draft, draft.force.units[turns[i]], rng);
    return (size_t)draft.force.count;
}
