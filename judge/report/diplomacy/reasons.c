/* Why orders failed and units were dislodged. */
#include "judge/report/diplomacy/scribe.h"

static const DipOutcome *outcome_at(const DipStep *played, guint index)
{
    return &g_array_index(played->outcomes, DipOutcome, index);
}

/* The unit whose order came from a province. A view may show the order and not the province. */
static DipUnit unit_that_began(const DipStep *played, DipProvince province)
{
    for (guint i = 0; province != DIP_NONE && i < played->outcomes->len; i++) {
        const DipOrder *order = &outcome_at(played, i)->order;
        if (order->kind != DIP_WAIVE &&
            dip_province_of(played->position.variant, order->unit.spot) == province)
            return order->unit;
    }
    return (DipUnit){0};
}

static const char *unit_from(Scribe *scribe, const DipStep *played, DipProvince province)
{
    DipUnit unit = unit_that_began(played, province);
    return unit.type ? scribe_unit_in(scribe, unit) : "";
}

/* For a failure with nobody to name for it. NULL if it is no such failure. */
static const char *unseen_reason_form(const DipOutcome *outcome)
{
    static const char *const forms[DIP_PENDING + 1] = {
        [DIP_BOUNCED] = "reasons/unseen_bounce",
        [DIP_NO_CONVOY] = "reasons/unseen_convoy",
        [DIP_CUT] = "reasons/unseen_cut",
        [DIP_COLLIDED] = "reasons/unseen_retreat",
    };
    if (outcome->result == DIP_VOID && outcome->order.target.power == DIP_NONE)
        return "reasons/unseen_target";
    bool was_closed = outcome->result == DIP_COLLIDED && outcome->other == DIP_NONE;
    return outcome->obscure || was_closed ? forms[outcome->result] : NULL;
}

static const char *reason_form(const DipOutcome *outcome)
{
    static const char *const forms[] = {
        [DIP_BOUNCED] = "reasons/bounced",
        [DIP_REPELLED] = "reasons/repelled",
        [DIP_HEAD_TO_HEAD] = "reasons/head_to_head",
        [DIP_OWN_UNIT] = "reasons/own_unit",
        [DIP_TOO_WEAK] = "reasons/too_weak",
        [DIP_NO_CONVOY] = "reasons/no_convoy",
        [DIP_CONVOY_BROKEN] = "reasons/convoy_broken",
        [DIP_PARADOX] = "reasons/paradox",
        [DIP_CUT] = "reasons/cut",
        [DIP_VOID] = "reasons/void_support",
        [DIP_COLLIDED] = "reasons/collided",
        [DIP_PENDING] = "reasons/builds_lost",
        [DIP_UNUSABLE] = "reasons/builds_unusable",
    };
    if (unseen_reason_form(outcome))
        return unseen_reason_form(outcome);
    if (outcome->order.kind == DIP_CONVOY)
        return outcome->result == DIP_VOID ? "reasons/void_convoy" : NULL;
    if (outcome->order.kind == DIP_REMOVE && !outcome->ordered)
        return "reasons/default_removal";
    return forms[outcome->result];
}

/* Whether another unit stood in the way of a failed move by going to the same province. One that
 * never arrived did not, nor did one that lost a head-to-head battle. */
static bool is_rival(const DipVariant *variant, const DipOutcome *outcome, const DipOutcome *other)
{
    bool contested = (dip_result_is_bounce(outcome->result) && outcome->result != DIP_TOO_WEAK) ||
                     outcome->result == DIP_COLLIDED;
    if (!contested || other->order.kind != DIP_MOVE ||
        other->order.unit.spot == outcome->order.unit.spot)
        return false;
    DipProvince to = dip_province_of(variant, other->order.to);
    bool beaten = other->dislodged_by == to && other->result == DIP_HEAD_TO_HEAD;
    return to == dip_province_of(variant, outcome->order.to) && !beaten &&
           !dip_result_is_no_convoy(other->result) && other->result != DIP_TOO_WEAK;
}

/* Those besides the one that the outcome names. */
static void write_rivals(Scribe *scribe, const DipStep *played, const DipOutcome *outcome,
                         GString *out)
{
    for (guint i = 0; i < played->outcomes->len; i++) {
        const DipOutcome *rival = outcome_at(played, i);
        if (is_rival(scribe->variant, outcome, rival) &&
            dip_province_of(scribe->variant, rival->order.unit.spot) != outcome->other)
            g_string_append_printf(
                out, " %s",
                scribe_phrase(scribe, "reasons/rival", "unit",
                              scribe_unit_in(scribe, rival->order.unit), "to",
                              scribe_in_place(scribe, rival->order.to), "strength",
                              rival->obscure ? "" : DIGITS(rival->strength + rival->unwilling),
                              PHASE_FLAGS(played->position.phase), NULL));
    }
}

static void write_failure(Scribe *scribe, const DipStep *played, const DipOutcome *outcome,
                          const char *form)
{
    g_autoptr(GString) rivals = g_string_new(NULL);
    write_rivals(scribe, played, outcome, rivals);
    const DipOrder *order = &outcome->order;
    bool aims =
        order->kind == DIP_MOVE || (dip_order_helps(order) && order->kind != DIP_SUPPORT_HOLD);
    page_add_wrapped(scribe->page, form, "power", scribe->variant->powers[order->unit.power].name,
                     "unit", order->kind == DIP_WAIVE ? "" : scribe_unit_in(scribe, order->unit),
                     "target", dip_order_helps(order) ? scribe_unit_in(scribe, order->target) : "",
                     "to", aims ? scribe_in_place(scribe, order->to) : "", "other",
                     unit_from(scribe, played, outcome->other), "strength",
                     DIGITS(outcome->strength), "opposition", DIGITS(outcome->opposition),
                     "unwilling", FLAG(outcome->unwilling), "rivals", rivals->str, "convoy",
                     FLAG(order->kind == DIP_CONVOY), NULL);
}

static bool was_dislodged(const DipStep *played, const DipOutcome *outcome)
{
    return played->position.phase.kind == DIP_MOVEMENT && outcome->dislodged_by != DIP_NONE;
}

void report_reason(Page *page, const DipStep *played, const DipOutcome *outcome)
{
    g_autoptr(Scribe) scribe = scribe_for(page, &played->position);
    const char *form = reason_form(outcome);
    if (form)
        write_failure(scribe, played, outcome, form);
    if (was_dislodged(played, outcome))
        page_add_wrapped(page, outcome->attack ? "reasons/dislodged" : "reasons/unseen_dislodger",
                         "unit", scribe_unit_in(scribe, outcome->order.unit), "other",
                         unit_from(scribe, played, outcome->dislodged_by), "attack",
                         DIGITS(outcome->attack), "defense", DIGITS(outcome->defense), NULL);
}

static bool is_from(const DipStep *played, DipProvince province, DipPower power)
{
    DipUnit unit = unit_that_began(played, province);
    return unit.type && unit.power == power;
}

/* Whether the reasons for an outcome name a unit of a power. */
static bool concerns(const DipStep *played, const DipOutcome *outcome, DipPower power)
{
    const DipOrder *order = &outcome->order;
    const DipPosition *position = &played->position;
    bool named = order->unit.power == power ||
                 (dip_order_helps(order) && order->target.power == power) ||
                 (reason_form(outcome) && is_from(played, outcome->other, power)) ||
                 (was_dislodged(played, outcome) && is_from(played, outcome->dislodged_by, power));
    for (guint i = 0; i < played->outcomes->len && !named; i++)
        named = outcome_at(played, i)->order.unit.power == power &&
                is_rival(position->variant, outcome, outcome_at(played, i));
    return named;
}

typedef enum { OWN, CONCERNING, OTHER, GROUPS } Group;

static Group group_of(const DipStep *played, const DipOutcome *outcome, DipPower reader)
{
    if (outcome->order.unit.power == reader)
        return OWN;
    return reader != DIP_NONE && concerns(played, outcome, reader) ? CONCERNING : OTHER;
}

static void write_group(Page *page, const DipStep *played, DipPower reader, Group group,
                        bool *headed)
{
    for (int power = 0; power < played->position.variant->power_count; power++) {
        for (guint i = 0; i < played->outcomes->len; i++) {
            const DipOutcome *outcome = outcome_at(played, i);
            if (outcome->order.unit.power != power ||
                (!reason_form(outcome) && !was_dislodged(played, outcome)) ||
                group_of(played, outcome, reader) != group)
                continue;
            page_break(page);
            if (!*headed)
                page_add(page, "reasons/heading", NULL);
            *headed = true;
            page_break(page);
            report_reason(page, played, outcome);
        }
    }
}

void report_reasons_for(Page *page, const DipStep *played, DipPower reader)
{
    bool headed = false;
    for (Group group = OWN; group < GROUPS; group++)
        write_group(page, played, reader, group, &headed);
}

void report_reasons(Page *page, const DipStep *played)
{
    report_reasons_for(page, played, DIP_NONE);
}
