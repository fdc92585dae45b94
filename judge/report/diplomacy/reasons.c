/* Why orders failed and units were dislodged. */
#include "judge/report/diplomacy/scribe.h"

/* The unit that was in a province as the phase began; in retreats, the one dislodged from it. */
static const char *unit_from(Scribe *scribe, const DipPosition *position, DipProvince province)
{
    if (province == DIP_NONE)
        return "";
    const DipCell *cell = &position->cells[province];
    DipUnit unit = position->phase.kind == DIP_RETREAT ? cell->dislodged : cell->unit;
    return unit.type ? scribe_unit_in(scribe, unit) : "";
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
    if (outcome->order.kind == DIP_CONVOY)
        return outcome->result == DIP_VOID ? "reasons/void_convoy" : NULL;
    if (outcome->order.kind == DIP_REMOVE && !outcome->ordered)
        return "reasons/default_removal";
    return forms[outcome->result];
}

static void write_failure(Scribe *scribe, const DipPosition *position, const DipOutcome *outcome,
                          const char *form)
{
    const DipOrder *order = &outcome->order;
    bool helps = order->kind >= DIP_SUPPORT_HOLD && order->kind <= DIP_CONVOY;
    bool aims = order->kind == DIP_MOVE || (helps && order->kind != DIP_SUPPORT_HOLD);
    page_add_wrapped(scribe->page, form, "power", scribe->variant->powers[order->unit.power].name,
                     "unit", order->kind == DIP_WAIVE ? "" : scribe_unit_in(scribe, order->unit),
                     "target", helps ? scribe_unit_in(scribe, order->target) : "", "to",
                     aims ? scribe_in_place(scribe, order->to) : "", "other",
                     unit_from(scribe, position, outcome->other), "strength",
                     DIGITS(outcome->strength), "opposition", DIGITS(outcome->opposition),
                     "unwilling", FLAG(outcome->unwilling), NULL);
}

static bool was_dislodged(const DipStep *played, const DipOutcome *outcome)
{
    return played->position.phase.kind == DIP_MOVEMENT && outcome->dislodged_by != DIP_NONE;
}

void report_reason(Page *page, const DipStep *played, const DipOutcome *outcome)
{
    g_autoptr(Scribe) scribe = scribe_new(page, played->position.variant);
    const char *form = reason_form(outcome);
    if (form)
        write_failure(scribe, &played->position, outcome, form);
    if (was_dislodged(played, outcome))
        page_add_wrapped(page, "reasons/dislodged", "unit",
                         scribe_unit_in(scribe, outcome->order.unit), "other",
                         unit_from(scribe, &played->position, outcome->dislodged_by), "attack",
                         DIGITS(outcome->attack), "defense", DIGITS(outcome->defense), NULL);
}

void report_reasons(Page *page, const DipStep *played)
{
    bool headed = false;
    for (int power = 0; power < played->position.variant->power_count; power++) {
        for (guint i = 0; i < played->outcomes->len; i++) {
            const DipOutcome *outcome = &g_array_index(played->outcomes, DipOutcome, i);
            if (outcome->order.unit.power != power ||
                (!reason_form(outcome) && !was_dislodged(played, outcome)))
                continue;
            page_break(page);
            if (!headed)
                page_add(page, "reasons/heading", NULL);
            headed = true;
            page_break(page);
            report_reason(page, played, outcome);
        }
    }
}
