/* The orders that a power has on file. */
#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/convoy.h"
#include "adjudicator/diplomacy/filing.h"
#include "adjudicator/diplomacy/retreat.h"
#include "judge/report/diplomacy/hidden.h"
#include "judge/report/diplomacy/order_line.h"

static void write_unit_orders(Scribe *scribe, const DipStep *step, DipPower power)
{
    const DipPosition *position = &step->position;
    for (int province = 0; province < scribe->variant->province_count; province++) {
        const DipCell *cell = &position->cells[province];
        DipUnit unit = position->phase.kind == DIP_RETREAT ? cell->dislodged : cell->unit;
        if (!unit.type || unit.power != power)
            continue;
        const DipOrder *order = dip_filed_order(step, (DipProvince)province);
        DipOutcome line = dip_outcome_of(order, DIP_HOLD, unit);
        write_order_line(scribe, position->phase.kind, &line);
    }
}

static void write_adjustments(Scribe *scribe, const DipStep *step, DipPower power)
{
    for (guint i = 0; i < step->orders->len; i++) {
        const DipOrder *order = &g_array_index(step->orders, DipOrder, i);
        DipOutcome line = dip_outcome_of(order, order->kind, order->unit);
        if (order->unit.power == power)
            write_order_line(scribe, DIP_ADJUSTMENT, &line);
    }
    DipAdjustment left = dip_adjustments_left(step, power);
    const char *forms[] = {"turn_report/builds_pending", "turn_report/builds_unusable",
                           "on_file/removals_pending"};
    int counts[] = {left.builds, left.unusable, left.removals};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        if (counts[i])
            page_add(scribe->page, forms[i], "label", wide_label(scribe, power), "count",
                     DIGITS(counts[i]), "several", FLAG(counts[i] != 1), NULL);
}

/* Whether a support or convoy is at odds with what the same power ordered its target to do. */
static bool contradicts(const DipStep *step, const DipOrder *help)
{
    const DipVariant *variant = step->position.variant;
    if (!dip_order_helps(help) || help->target.power != help->unit.power)
        return false;
    const DipOrder *own = dip_filed_order(step, dip_province_of(variant, help->target.spot));
    if (!own)
        return false;
    if (help->kind == DIP_SUPPORT_HOLD)
        return own->kind == DIP_MOVE;
    return own->kind != DIP_MOVE ||
           (help->to != own->to && help->to != dip_province_of(variant, own->to));
}

/* Where units are hidden, a slip such as "A mar - pic" passes for a move by sea. */
static bool needs_unseen_fleets(const DipPosition *position, const DipOrder *order)
{
    return position->is_view && order->kind == DIP_MOVE && order->unit.type == DIP_ARMY &&
           !dip_borders(position->variant, order->unit, order->to) &&
           !dip_convoy_chain(position, order->unit.spot, order->to, NULL, NULL);
}

static void write_notes(Scribe *scribe, const DipStep *step, DipPower power)
{
    for (guint i = 0; i < step->orders->len; i++) {
        const DipOrder *order = &g_array_index(step->orders, DipOrder, i);
        if (order->unit.power != power)
            continue;
        if (order->kind == DIP_MOVE && order->via_convoy && !order->route_length)
            page_add_wrapped(scribe->page, "on_file/by_convoy", "place",
                             scribe_in_place(scribe, order->unit.spot), NULL);
        if (needs_unseen_fleets(&step->position, order))
            page_add_wrapped(scribe->page, "on_file/unseen_convoy", "place",
                             scribe_in_place(scribe, order->unit.spot), "to",
                             scribe_in_place(scribe, order->to), NULL);
        if (contradicts(step, order))
            page_add_wrapped(scribe->page, "on_file/mismatch", "place",
                             scribe_in_place(scribe, order->unit.spot), "target",
                             scribe_in_place(scribe, order->target.spot), "convoy",
                             FLAG(order->kind == DIP_CONVOY), NULL);
    }
}

static void write_missing_adjustments(Scribe *scribe, const DipStep *step, DipPower power)
{
    DipAdjustment left = dip_adjustments_left(step, power);
    DipSpot sites[DIP_MAX_PROVINCES];
    DipSpots vacant = {0, sites};
    for (int i = 0; left.builds && i < scribe->variant->province_count; i++)
        if (dip_can_build_in(&step->position, power, (DipProvince)i, NULL) &&
            !dip_filed_order(step, (DipProvince)i))
            sites[vacant.count++] = (DipSpot)i;
    int count = left.builds + left.removals;
    page_add_wrapped(scribe->page, left.builds ? "on_file/builds_owed" : "on_file/removals_owed",
                     "count", DIGITS(count), "several", FLAG(count != 1), "choices",
                     scribe_choices(scribe, vacant), NULL);
}

static void write_missing_units(Scribe *scribe, const DipStep *step, DipPower power)
{
    DipUnit units[DIP_MAX_PROVINCES];
    const char *names[DIP_MAX_PROVINCES + 1] = {0};
    int count = dip_unordered_units(step, power, units);
    for (int i = 0; i < count; i++)
        names[i] = scribe_unit(scribe, units[i]);
    page_add_wrapped(scribe->page, "on_file/units_owed", "units",
                     scribe_keep(scribe, phrase_list(scribe->page->templates, names)), NULL);
    for (int i = 0; step->position.phase.kind == DIP_RETREAT && i < count; i++) {
        DipSpot options[DIP_MAX_NEIGHBORS];
        DipProvince from = dip_province_of(scribe->variant, units[i].spot);
        DipSpots retreats = {dip_retreat_options(&step->position, from, options), options};
        page_add_wrapped(scribe->page, "on_file/retreats", "unit", names[i], "choices",
                         scribe_choices(scribe, retreats), NULL);
    }
}

void report_orders(Page *page, const Occasion *occasion, const DipStep *step, DipPower power)
{
    g_autoptr(Scribe) scribe = scribe_for(page, &step->position);
    DipPhase phase = step->position.phase;
    scribe_heading(scribe, "on_file/heading", occasion, phase);
    if (!(dip_powers_to_order(&step->position) & DIP_POWER_BIT(power))) {
        page_add(page, "on_file/nothing_owed", NULL);
        return;
    }
    if (phase.kind == DIP_ADJUSTMENT)
        write_adjustments(scribe, step, power);
    else
        write_unit_orders(scribe, step, power);
    page_break(page);
    if (dip_orders_complete(step, power))
        page_add(page, "on_file/complete", NULL);
    else if (phase.kind == DIP_ADJUSTMENT)
        write_missing_adjustments(scribe, step, power);
    else
        write_missing_units(scribe, step, power);
    write_notes(scribe, step, power);
    if (scribe->blind)
        write_retreat_warning(scribe, &step->position);
}
