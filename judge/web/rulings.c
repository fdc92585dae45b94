#include "judge/web/rulings.h"

#include "judge/report/reflow.h"
#include "judge/rulesets/diplomacy/turn.h"
#include "judge/web/choices.h"
#include "judge/web/headline.h"

static const char *mark_of(const DipOutcome *outcome)
{
    if (outcome->dislodged_by != DIP_NONE)
        return "dislodged";
    if (outcome->result == DIP_DONE || outcome->order.kind == DIP_WAIVE)
        return NULL;
    if (dip_result_is_bounce(outcome->result) || outcome->result == DIP_COLLIDED)
        return "bounced";
    if (dip_result_is_no_convoy(outcome->result))
        return "stranded";
    return outcome->result == DIP_CUT ? "cut" : "void";
}

static void add_ruling(Scribe *scribe, const View *played, const DipOutcome *outcome, Facts *item)
{
    const DipOrder *order = &outcome->order;
    const DipVariant *variant = scribe->variant;
    bool placed = order->kind != DIP_WAIVE;
    int at = placed ? dip_province_of(variant, order->unit.spot) : DIP_NONE;
    g_autoptr(Page) why = page_new(scribe->page->templates);
    if (placed)
        played->turn->rules->board->explain_place(played, at, why);
    g_autofree char *reasons = reflow_as_html(why->templates, why->text->str);
    const char *mark = mark_of(outcome);
    g_autofree char *mark_name = g_strconcat("web/ways/", mark, NULL);
    facts_set(
        item, "at", placed ? variant->spots[at].name : "", "to",
        order->kind == DIP_MOVE ? variant->spots[dip_province_of(variant, order->to)].name : "",
        "place", played->turn->kind == PHASE_ADJUST ? "" : scribe_place(scribe, order->unit.spot),
        "army", FLAG(placed && order->unit.type == DIP_ARMY), "fleet",
        FLAG(placed && order->unit.type == DIP_FLEET), "words", choices_words(scribe, order),
        "mark", mark ? scribe_phrase(scribe, mark_name, NULL) : "", "reasons", reasons, NULL);
}

static void add_power(const Visit *visit, Scribe *scribe, const View *played, int side)
{
    const GArray *outcomes = diplomacy_step(played->turn)->outcomes;
    g_autoptr(Facts) facts = facts_new();
    bool any = false;
    for (guint i = 0; i < outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(outcomes, DipOutcome, i);
        if (outcome->order.unit.power == side) {
            add_ruling(scribe, played, outcome, facts_add_item(facts, "rulings"));
            any = true;
        }
    }
    headline_add_side(visit, visit->game, side, facts);
    if (any)
        page_add_facts(scribe->page, "web/turns/rulings", facts);
}

char *rulings_html(const Visit *visit, const View *played)
{
    g_autoptr(Page) page = page_new(visit->judge->templates);
    g_autoptr(Scribe) scribe = scribe_new(page, diplomacy_variant(played->turn));
    int own = played->reader.side;
    if (own != NO_SIDE)
        add_power(visit, scribe, played, own);
    for (int side = 0; side < played->turn->side_count; side++)
        if (side != own)
            add_power(visit, scribe, played, side);
    return g_strdup(page->text->str);
}
