#include "judge/report/briefing.h"

#include "adjudicator/diplomacy/adjustment.h"
#include "adjudicator/diplomacy/retreat.h"
#include "judge/report/diplomacy/scribe.h"

static void add_fate(Scribe *scribe, Facts *facts, const DipStep *played, const DipOutcome *outcome)
{
    static const char *const forms[] = {[DIP_HOLD] = "briefing/held",
                                        [DIP_MOVE] = "briefing/moved",
                                        [DIP_SUPPORT_HOLD] = "briefing/supported",
                                        [DIP_SUPPORT_MOVE] = "briefing/supported",
                                        [DIP_CONVOY] = "briefing/convoyed",
                                        [DIP_DISBAND] = "briefing/removed",
                                        [DIP_BUILD] = "briefing/built",
                                        [DIP_REMOVE] = "briefing/removed",
                                        [DIP_WAIVE] = "briefing/waived"};
    const DipOrder *order = &outcome->order;
    g_autoptr(Page) reason = page_new(scribe->page->templates);
    report_reason(reason, played, outcome);
    bool failed = reason->text->len > 0;
    const char *text =
        failed
            ? g_strchomp(reason->text->str)
            : scribe_phrase(scribe, forms[order->kind], "unit",
                            order->kind == DIP_WAIVE ? "" : scribe_unit(scribe, order->unit), "to",
                            order->kind == DIP_MOVE ? scribe_in_place(scribe, order->to) : "",
                            NULL);
    facts_set(facts_add_item(facts, "fates"), "text", text, "failed", FLAG(failed), NULL);
}

/* The centers that are the power's in one position and not in the other. */
static char *centers_only_in(Scribe *scribe, const DipPosition *one, const DipPosition *other,
                             DipPower power)
{
    const char *names[DIP_MAX_PROVINCES + 1] = {0};
    int count = 0;
    for (DipProvince province = 0; province < one->variant->province_count; province++)
        if (one->cells[province].owner == power && other->cells[province].owner != power)
            names[count++] = one->variant->provinces[province].name;
    return phrase_list(scribe->page->templates, names);
}

static void add_task(Facts *facts, const char *text)
{
    facts_set(facts_add_item(facts, "tasks"), "text", text, NULL);
}

/* A move has a harmless default, a hold. A retreat, build or removal is left for him to finish. */
static void add_tasks_at(Scribe *scribe, Facts *facts, const DipPosition *now, DipPower power,
                         DipProvince province, GString *orders)
{
    const DipCell *cell = &now->cells[province];
    DipAdjustment due = dip_adjustment(now, power);
    if (now->phase.kind == DIP_RETREAT && cell->dislodged.type && cell->dislodged.power == power) {
        DipSpot options[DIP_MAX_NEIGHBORS];
        int count = dip_retreat_options(now, province, options);
        const char *unit = scribe_unit(scribe, cell->dislodged);
        add_task(facts, scribe_phrase(scribe, "briefing/may-retreat", "unit", unit, "choices",
                                      scribe_choices(scribe, (DipSpots){count, options}), NULL));
        g_string_append_printf(orders, "%s - \n", unit);
    } else if (now->phase.kind == DIP_ADJUSTMENT && due.builds) {
        if (dip_can_build_in(now, power, province, NULL))
            add_task(facts, now->variant->provinces[province].name);
    } else if (now->phase.kind != DIP_RETREAT && cell->unit.type && cell->unit.power == power) {
        add_task(facts, scribe_unit(scribe, cell->unit));
        if (now->phase.kind == DIP_MOVEMENT && !dip_is_frozen(now, province))
            g_string_append_printf(orders, "%s holds\n", scribe_unit(scribe, cell->unit));
    }
}

char *briefing_add(Facts *facts, Templates *templates, const DipStep *played,
                   const DipPosition *now, DipPower power)
{
    g_autoptr(Page) page = page_new(templates);
    g_autoptr(Scribe) scribe = scribe_for(page, now);
    for (guint i = 0; played && i < played->outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(played->outcomes, DipOutcome, i);
        if (outcome->order.unit.power == power)
            add_fate(scribe, facts, played, outcome);
    }
    const DipPosition *before = played ? &played->position : now;
    DipAdjustment due =
        now->phase.kind == DIP_ADJUSTMENT ? dip_adjustment(now, power) : (DipAdjustment){0};
    facts_set(facts, "gained", scribe_keep(scribe, centers_only_in(scribe, now, before, power)),
              "lost", scribe_keep(scribe, centers_only_in(scribe, before, now, power)), "owed",
              scribe_phrase(scribe, "briefing/owed", "builds", due.builds ? DIGITS(due.builds) : "",
                            "removals", due.removals ? DIGITS(due.removals) : "",
                            PHASE_FLAGS(now->phase), NULL),
              NULL);
    GString *orders = g_string_new(NULL);
    for (DipProvince province = 0; province < now->variant->province_count; province++)
        add_tasks_at(scribe, facts, now, power, province, orders);
    for (int i = 0; i < due.builds + due.removals; i++)
        g_string_append(orders, due.builds ? "Build Army \n" : "Remove \n");
    return g_string_free(orders, FALSE);
}
