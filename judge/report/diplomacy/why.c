#include "judge/report/why.h"

#include "judge/report/diplomacy/order_line.h"

/* How an order bears on the question; a later part overrides an earlier one. */
typedef enum { NO_PART, SPOILER, HELPER, CONTENDER } Part;

typedef struct {
    Scribe *scribe;
    const DipStep *played;
    Part parts[DIP_MAX_PROVINCES]; /* by the province that the order came from */
} Inquiry;

#define for_each_outcome(outcome, step)                                                            \
    for (const DipOutcome *(outcome) = (const DipOutcome *)(step)->outcomes->data;                 \
         (outcome) &&                                                                              \
         (outcome) < (const DipOutcome *)(step)->outcomes->data + (step)->outcomes->len;           \
         (outcome)++)

static DipProvince origin(const DipStep *played, const DipOutcome *outcome)
{
    if (outcome->order.kind == DIP_WAIVE)
        return DIP_NONE;
    return dip_province_of(played->position.variant, outcome->order.unit.spot);
}

static DipProvince destination(const DipStep *played, const DipOutcome *outcome)
{
    if (outcome->order.kind != DIP_MOVE)
        return DIP_NONE;
    return dip_province_of(played->position.variant, outcome->order.to);
}

static DipProvince helped(const DipStep *played, const DipOutcome *outcome)
{
    if (!dip_order_helps(&outcome->order))
        return DIP_NONE;
    return dip_province_of(played->position.variant, outcome->order.target.spot);
}

static bool concerns(const DipStep *played, const DipOutcome *outcome, DipProvince province)
{
    return province != DIP_NONE &&
           (origin(played, outcome) == province || destination(played, outcome) == province);
}

bool why_concerns(const DipStep *played, DipProvince province)
{
    for_each_outcome (outcome, played)
        if (concerns(played, outcome, province))
            return true;
    return false;
}

static Part part_at(const Inquiry *inquiry, DipProvince province)
{
    return province == DIP_NONE ? NO_PART : inquiry->parts[province];
}

static Part part_of(const Inquiry *inquiry, const DipOutcome *outcome)
{
    return part_at(inquiry, origin(inquiry->played, outcome));
}

static void cast(Inquiry *inquiry, DipProvince province, Part part)
{
    if (province != DIP_NONE)
        inquiry->parts[province] = MAX(inquiry->parts[province], part);
}

static void find_parts(Inquiry *inquiry, DipProvince province)
{
    const DipStep *played = inquiry->played;
    DipProvince goal = DIP_NONE;
    for_each_outcome (outcome, played)
        if (origin(played, outcome) == province)
            goal = destination(played, outcome);
    for_each_outcome (outcome, played)
        if (concerns(played, outcome, province) || concerns(played, outcome, goal))
            cast(inquiry, origin(played, outcome), CONTENDER);
    for_each_outcome (outcome, played) {
        if (part_at(inquiry, helped(played, outcome)) == CONTENDER)
            cast(inquiry, origin(played, outcome), HELPER);
        if (origin(played, outcome) == province)
            cast(inquiry, helped(played, outcome), SPOILER);
    }
    for_each_outcome (outcome, played)
        if (part_of(inquiry, outcome) >= HELPER) {
            cast(inquiry, outcome->other, SPOILER);
            cast(inquiry, outcome->dislodged_by, SPOILER);
        }
}

static void write_strength(Inquiry *inquiry, const DipOutcome *unit)
{
    Scribe *scribe = inquiry->scribe;
    const DipStep *played = inquiry->played;
    g_autoptr(GPtrArray) supporters = g_ptr_array_new();
    for_each_outcome (other, played)
        if (helped(played, other) == origin(played, unit) && other->order.kind != DIP_CONVOY &&
            other->result == DIP_DONE)
            g_ptr_array_add(supporters, (char *)scribe_in_place(scribe, other->order.unit.spot));
    bool moves = unit->order.kind == DIP_MOVE;
    bool weak = moves && !unit->order.via_convoy &&
                dip_crosses_weakly(scribe->variant, unit->order.unit, unit->order.to);
    guint strength = supporters->len + !weak;
    g_ptr_array_add(supporters, NULL);
    g_autofree char *names =
        phrase_list(scribe->page->templates, (const char *const *)supporters->pdata);
    page_break(scribe->page);
    page_add_wrapped(scribe->page, "why/strength", "unit", scribe_unit_in(scribe, unit->order.unit),
                     "to", moves ? scribe_in_place(scribe, unit->order.to) : "", "strength",
                     DIGITS(strength), "supporters", names, "weak", FLAG(weak), NULL);
}

static void write_result(Inquiry *inquiry, const DipOutcome *outcome)
{
    static const char *const successes[] = {
        [DIP_HOLD] = "why/held",           [DIP_MOVE] = "why/moved",
        [DIP_SUPPORT_HOLD] = "why/helped", [DIP_SUPPORT_MOVE] = "why/helped",
        [DIP_CONVOY] = "why/convoyed",     [DIP_DISBAND] = "why/disbanded",
        [DIP_BUILD] = "why/built",         [DIP_REMOVE] = "why/removed",
    };
    Scribe *scribe = inquiry->scribe;
    const DipOrder *order = &outcome->order;
    page_break(scribe->page);
    gsize start = scribe->page->text->len;
    report_reason(scribe->page, inquiry->played, outcome);
    if (scribe->page->text->len > start || part_of(inquiry, outcome) != CONTENDER)
        return;
    page_add_wrapped(scribe->page,
                     outcome->result == DIP_PARADOX ? "why/paradox" : successes[order->kind],
                     "unit", scribe_unit_in(scribe, order->unit), "to",
                     order->kind == DIP_MOVE ? scribe_in_place(scribe, order->to) : "", "strength",
                     DIGITS(outcome->strength), "opposition",
                     outcome->opposition ? DIGITS(outcome->opposition) : "", "ordered",
                     FLAG(outcome->ordered), "unseen", FLAG(outcome->obscure), NULL);
}

void report_why(Page *page, const DipStep *played, DipProvince province)
{
    g_autoptr(Scribe) scribe = scribe_for(page, &played->position);
    Inquiry inquiry = {.scribe = scribe, .played = played};
    find_parts(&inquiry, province);
    DipPhase phase = played->position.phase;
    g_autofree char *title = report_phase_title(page->templates, phase);
    page_break(page);
    page_add_wrapped(page, "why/heading", "phase", title, "place",
                     scribe_in_place(scribe, province), "unseen", FLAG(played->position.is_view),
                     NULL);
    page_break(page);

    int contenders = 0;
    for_each_outcome (outcome, played) {
        contenders += part_of(&inquiry, outcome) == CONTENDER;
        if (part_of(&inquiry, outcome) != NO_PART)
            write_order_line(scribe, phase.kind, outcome);
    }
    for_each_outcome (outcome, played)
        if (part_of(&inquiry, outcome) == HELPER)
            write_result(&inquiry, outcome);
    for_each_outcome (outcome, played)
        if (part_of(&inquiry, outcome) == CONTENDER && contenders > 1 && !outcome->obscure &&
            phase.kind == DIP_MOVEMENT && !dip_result_is_no_convoy(outcome->result) &&
            (outcome->result != DIP_DONE || outcome->order.kind != DIP_MOVE || outcome->opposition))
            write_strength(&inquiry, outcome);
    for_each_outcome (outcome, played)
        if (part_of(&inquiry, outcome) == CONTENDER)
            write_result(&inquiry, outcome);
}
