/* What a phase's orders led to. */
#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/retreat.h"
#include "judge/report/diplomacy/centers.h"
#include "judge/report/diplomacy/hidden.h"
#include "judge/report/diplomacy/order_line.h"

/* Power by power; but as on the classic judge, adjustments that nobody ordered come last. */
static int rank_of(const DipOutcome *outcome, DipPhaseKind kind)
{
    bool last = kind == DIP_ADJUSTMENT && !outcome->ordered;
    return outcome->order.unit.power + (last ? DIP_MAX_POWERS : 0);
}

static int by_rank(const void *a, const void *b, void *kind)
{
    return rank_of(a, *(DipPhaseKind *)kind) - rank_of(b, *(DipPhaseKind *)kind);
}

static void write_orders(Scribe *scribe, DipPhaseKind kind, const GArray *outcomes)
{
    for (guint i = 0; i < outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(outcomes, DipOutcome, i);
        if (kind == DIP_MOVEMENT && i > 0 &&
            outcome->order.unit.power != outcome[-1].order.unit.power)
            page_break(scribe->page);
        write_order_line(scribe, kind, outcome);
    }
}

static void write_dislodgement(Scribe *scribe, const DipOutcome *outcome, const DipPosition *after)
{
    DipUnit unit = outcome->order.unit;
    DipSpot options[DIP_MAX_NEIGHBORS];
    DipSpots retreats = {0, options};
    if (!outcome->destroyed)
        retreats.count =
            dip_retreat_options(after, dip_province_of(scribe->variant, unit.spot), options);
    page_add_wrapped(
        scribe->page, retreats.count ? "turn_report/can_retreat" : "turn_report/destroyed", "unit",
        scribe_unit_in(scribe, unit), "retreats", scribe_choices(scribe, retreats), NULL);
}

static void write_dislodgements(Scribe *scribe, const GArray *outcomes, const DipPosition *after)
{
    bool headed = false;
    for (guint i = 0; i < outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(outcomes, DipOutcome, i);
        DipProvince province = dip_province_of(scribe->variant, outcome->order.unit.spot);
        if (outcome->dislodged_by == DIP_NONE ||
            !(outcome->destroyed || after->cells[province].dislodged.type))
            continue;
        if (!headed) {
            page_break(scribe->page);
            g_string_append_c(scribe->page->text, '\n');
            page_add(scribe->page, "turn_report/dislodgements", NULL);
            page_break(scribe->page);
            headed = true;
        }
        write_dislodgement(scribe, outcome, after);
    }
    write_retreat_warning(scribe, after);
}

void report_results(Page *page, const Occasion *occasion, const DipStep *played,
                    const DipPosition *after)
{
    g_autoptr(Scribe) scribe = scribe_for(page, after);
    DipPhaseKind kind = played->position.phase.kind;
    g_autoptr(GArray) outcomes = g_array_copy(played->outcomes);
    g_array_sort_with_data(outcomes, by_rank, &kind);

    scribe_heading(scribe, "turn_report/heading", occasion, played->position.phase);
    write_orders(scribe, kind, outcomes);
    if (after->is_view && !outcomes->len)
        page_add(page, "turn_report/nothing_seen", NULL);
    if (kind == DIP_MOVEMENT)
        write_dislodgements(scribe, outcomes, after);
    if (dip_centers_changed_hands(&played->position, after))
        write_centers(scribe, occasion, after);
    if (after->is_view && kind == DIP_MOVEMENT) {
        page_break(page);
        page_add(page, "turn_report/partial", NULL);
    }
}

static void write_ignored(Page *page, const DipStep *step)
{
    for (guint i = 0; i < step->ignored->len; i++) {
        const DipIgnored *ignored = &g_array_index(step->ignored, DipIgnored, i);
        page_break(page);
        page_add(page, "turn_report/ignored", "adjective",
                 step->position.variant->powers[ignored->power].adjective, "order", ignored->text,
                 NULL);
        report_refusal(page, &step->position, &ignored->why);
    }
}

void report_record(Page *page, const DipRecord *record)
{
    Occasion occasion = {.game = record->name ? record->name : record->variant->name};
    report_start(page, &dip_record_step(record, 0)->position);
    for (guint i = 1; i < record->steps->len; i++) {
        const DipStep *played = dip_record_step(record, i - 1);
        const DipPosition *after = &dip_record_step(record, i)->position;
        g_autofree char *title = report_phase_title(page->templates, after->phase);
        occasion.number++;
        report_results(page, &occasion, played, after);
        page_break(page);
        page_add(page, after->winner == DIP_NONE ? "turn_report/next" : "turn_report/over", "game",
                 occasion.game, "phase", title, NULL);
        report_reasons(page, played);
        write_ignored(page, played);
    }
}
