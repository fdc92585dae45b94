#include "judge/rulesets/diplomacy/board.h"

#include "adjudicator/diplomacy/condition.h"
#include "adjudicator/diplomacy/names.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/typed.h"
#include "judge/base/limits.h"
#include "judge/report/briefing.h"
#include "judge/report/results.h"
#include "judge/report/story.h"
#include "judge/report/why.h"
#include "judge/rulesets/diplomacy/turn.h"

static int read_phase(const char *text, char name[PHASE_NAME_SIZE])
{
    DipPhase phase;
    if (!dip_phase_parse(text, &phase))
        return NO_PHASE;
    if (name)
        dip_phase_format(phase, name);
    return dip_phase_index(phase);
}

/* The order is tried on an empty board, where only its kind and its names can be wrong. */
static char *order_for_later(const Turn *turn, int side, const char *phase_name, const char *text,
                             Page *why)
{
    DipPhase phase = diplomacy_step(turn)->position.phase;
    dip_phase_parse(phase_name, &phase);
    DipPosition empty;
    dip_position_empty(&empty, diplomacy_variant(turn), phase);
    DipOrder order;
    DipRefusal refusal;
    bool is_exact = dip_order_parse(empty.variant, (DipPower)side, text, &order, NULL);
    bool fits = is_exact
                    ? dip_order_check(&empty, &order, &refusal) || refusal.code != DIP_WRONG_PHASE
                    : dip_typed_kind(&empty, (DipPower)side, text, &refusal) == DIP_TEXT_ORDER;
    if (!fits && why)
        report_refusal(why, &empty, &refusal);
    if (!fits || !is_exact) /* only the board of that phase will say what it means */
        return fits ? g_strdup(text) : NULL;
    GString *printed = g_string_new(NULL);
    dip_order_print(printed, empty.variant, &order);
    return g_string_free(printed, FALSE);
}

static ConditionResult test(const Turn *turn, const char *condition, Page *why)
{
    const DipPosition *position = &diplomacy_step(turn)->position;
    DipRefusal refusal;
    DipVerdict verdict = dip_condition_test(position, condition, LIMIT_NESTING, &refusal);
    if (verdict <= DIP_CONDITION_TRUE)
        return verdict == DIP_CONDITION_TRUE ? CONDITION_TRUE : CONDITION_FALSE;
    if (verdict != DIP_CONDITION_BAD_TERM ||
        (refusal.code != DIP_UNKNOWN_PLACE && refusal.code != DIP_AMBIGUOUS_PLACE))
        return verdict == DIP_CONDITION_TOO_DEEP ? CONDITION_TOO_DEEP : CONDITION_MALFORMED;
    if (why)
        report_refusal(why, position, &refusal);
    return CONDITION_BAD_PLACE;
}

/* Whoever has the unit or the center; for a waive, the power named before it. */
static int giver(const Turn *turn, const char *text, int otherwise)
{
    const DipPosition *position = &diplomacy_step(turn)->position;
    const DipVariant *variant = position->variant;
    DipOrder order = {0};
    bool read = dip_order_parse(variant, 0, text, &order, NULL);
    if (read && order.kind == DIP_WAIVE) {
        g_autofree char *label = g_strndup(text, strcspn(text, ": "));
        DipPower named = dip_find_power(variant, label);
        return named != DIP_NONE && strchr(text, ' ') ? named : otherwise;
    }
    if (!read && !dip_unit_parse(variant, text, &order.unit, NULL))
        return otherwise;
    const DipCell *cell = &position->cells[dip_province_of(variant, order.unit.spot)];
    DipUnit unit = position->phase.kind == DIP_RETREAT ? cell->dislodged : cell->unit;
    if (unit.type && order.kind != DIP_BUILD)
        return unit.power;
    return cell->owner == DIP_NONE ? otherwise : cell->owner;
}

static int read_place(const Turn *turn, const char *text, const char **suggestion)
{
    const DipVariant *variant = diplomacy_variant(turn);
    DipOrder order;
    DipRefusal why;
    if ((dip_order_parse(variant, 0, text, &order, NULL) && order.kind != DIP_WAIVE) ||
        dip_unit_parse(variant, text, &order.unit, &why))
        return dip_province_of(variant, order.unit.spot);
    *suggestion = why.suggestion;
    return NO_PLACE;
}

static const char *place_name(const Turn *turn, int place)
{
    return diplomacy_variant(turn)->provinces[place].name;
}

static bool explain_place(const View *played, int place, Page *page)
{
    const DipStep *step = diplomacy_step(played->turn);
    if (!why_concerns(step, (DipProvince)place))
        return false;
    report_why(page, step, (DipProvince)place);
    return true;
}

static char *brief(const View *view, int side, Facts *facts, Templates *templates)
{
    const DipStep *now = diplomacy_step(view->next ? view->next : view->turn);
    return briefing_add(facts, templates, view->next ? diplomacy_step(view->turn) : NULL,
                        &now->position, (DipPower)side);
}

static void chart(const Turn *turn, const char *text, const ChartPlayer *players, size_t count,
                  Page *page)
{
    g_autoptr(DipRecord) record = dip_record_parse(diplomacy_variant(turn), text, NULL);
    if (!record)
        return;
    chart_owners(record, page);
    chart_counts(record, players, count, page);
}

static void tell_story(const Turn *turn, const char *text, Page *page)
{
    g_autoptr(DipRecord) record = dip_record_parse(diplomacy_variant(turn), text, NULL);
    if (record)
        story_tell(record, page);
}

const BoardRules diplomacy_board_rules = {
    .phases_a_year = DIP_PHASES_A_YEAR,
    .read_phase = read_phase,
    .order_for_later = order_for_later,
    .test = test,
    .giver = giver,
    .read_place = read_place,
    .place_name = place_name,
    .explain_place = explain_place,
    .brief = brief,
    .chart = chart,
    .tell_story = tell_story,
};
