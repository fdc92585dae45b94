/* Whether a detail is kept depends only on sight and on what else is kept. If it depended on the
 * hidden facts, a missing reason would itself tell of a hidden unit. */
#include "adjudicator/diplomacy/witness.h"

#include "adjudicator/diplomacy/filing.h"
#include "adjudicator/diplomacy/sight.h"

typedef struct {
    const DipStep *played;
    const DipPosition *before, *after;
    bool saw_order_from[DIP_MAX_PROVINCES];
} Witness;

static DipProvince province_at(const Witness *witness, DipSpot spot)
{
    return dip_province_of(witness->after->variant, spot);
}

static bool watches(const Witness *witness, DipSpot spot)
{
    return dip_watches(witness->after, province_at(witness, spot));
}

static bool is_own(const Witness *witness, DipUnit unit)
{
    return unit.power != DIP_NONE && unit.power == witness->after->viewer;
}

/* Where an order has its effect. */
static DipSpot aim_of(const DipOrder *order)
{
    if (order->kind == DIP_SUPPORT_HOLD)
        return order->target.spot;
    if (order->kind == DIP_MOVE || dip_order_helps(order))
        return order->to;
    return order->unit.spot;
}

static bool sees_order(const Witness *witness, const DipOrder *order)
{
    if (is_own(witness, order->unit))
        return true;
    return order->kind != DIP_WAIVE &&
           (watches(witness, order->unit.spot) || watches(witness, aim_of(order)));
}

/* The fleets that happened to carry an army are shown only if they were all seen to. */
static void hide_route(const Witness *witness, DipOrder *move)
{
    const DipOrder *filed = dip_filed_order(witness->played, province_at(witness, move->unit.spot));
    if (is_own(witness, move->unit) && filed && filed->route_length)
        return;
    for (int i = 0; i < move->route_length; i++)
        if (!witness->saw_order_from[move->route[i]])
            move->route_length = 0;
    if (!move->route_length)
        memset(move->route, 0, sizeof move->route);
}

static void hide_target(const Witness *witness, DipOutcome *help)
{
    DipOrder *order = &help->order;
    DipProvince from = province_at(witness, order->target.spot);
    bool saw_its_order = witness->saw_order_from[from];
    if (!saw_its_order && !witness->before->cells[from].unit.type)
        order->target = dip_unknown_target(order->kind, from);
    /* A convoy has no mark in the results, so only the army's own order tells if it was used. */
    if (order->kind == DIP_CONVOY && !saw_its_order && !watches(witness, order->to))
        help->result = DIP_DONE;
}

/* Whether every order that bore on a move is seen. They are all aimed at its destination, but for
 * the supports of a unit that came the other way. */
static bool sees_contest(const Witness *witness, DipSpot from, DipSpot to)
{
    if (!watches(witness, to))
        return false;
    const DipOrder *defense = dip_filed_order(witness->played, province_at(witness, to));
    bool head_on = defense && defense->kind == DIP_MOVE &&
                   province_at(witness, defense->to) == province_at(witness, from);
    return !head_on || watches(witness, from);
}

static bool sees_causes(const Witness *witness, const DipOutcome *outcome)
{
    const DipOrder *order = &outcome->order;
    if (order->kind >= DIP_DISBAND)
        return true;
    return order->kind == DIP_MOVE ? sees_contest(witness, order->unit.spot, order->to)
                                   : watches(witness, order->unit.spot);
}

/* Leaves no more of a result than its mark in the report. */
static void hide_causes(const Witness *witness, DipOutcome *outcome)
{
    outcome->obscure = true;
    outcome->strength = outcome->opposition = outcome->unwilling = 0;
    if (outcome->result == DIP_OWN_UNIT && is_own(witness, outcome->order.unit))
        return;
    outcome->other = DIP_NONE;
    if (dip_result_is_bounce(outcome->result))
        outcome->result = DIP_BOUNCED;
    else if (dip_result_is_no_convoy(outcome->result))
        outcome->result = outcome->order.kind == DIP_CONVOY ? DIP_DONE : DIP_NO_CONVOY;
}

static void hide_dislodger(const Witness *witness, DipOutcome *outcome)
{
    DipProvince province = province_at(witness, outcome->order.unit.spot);
    if (sees_contest(witness, outcome->dislodged_by, province))
        return;
    outcome->dislodged_by = province;
    outcome->attack = outcome->defense = 0;
    if (!watches(witness, province) && !is_own(witness, outcome->order.unit))
        outcome->destroyed = false;
}

static DipOutcome as_seen(const Witness *witness, DipOutcome outcome)
{
    if (outcome.order.kind == DIP_MOVE)
        hide_route(witness, &outcome.order);
    if (dip_order_helps(&outcome.order))
        hide_target(witness, &outcome);
    if (!sees_causes(witness, &outcome))
        hide_causes(witness, &outcome);
    if (outcome.dislodged_by != DIP_NONE)
        hide_dislodger(witness, &outcome);
    if (!is_own(witness, outcome.order.unit))
        outcome.count = 0;
    return outcome;
}

void dip_witness(const DipStep *played, const DipPosition *after, DipStep *seen)
{
    Witness witness = {.played = played, .before = &seen->position, .after = after};
    const DipOutcome *outcomes = (const DipOutcome *)played->outcomes->data;
    for (guint i = 0; i < played->outcomes->len; i++) {
        const DipOrder *order = &outcomes[i].order;
        if (order->kind != DIP_WAIVE && sees_order(&witness, order))
            witness.saw_order_from[province_at(&witness, order->unit.spot)] = true;
    }
    for (guint i = 0; i < played->outcomes->len; i++) {
        if (!sees_order(&witness, &outcomes[i].order))
            continue;
        DipOutcome outcome = as_seen(&witness, outcomes[i]);
        g_array_append_val(seen->outcomes, outcome);
        if (outcome.ordered)
            g_array_append_val(seen->orders, outcome.order);
    }
}
