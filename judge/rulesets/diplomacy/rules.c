#include "judge/rulesets/diplomacy/rules.h"

#include "adjudicator/diplomacy/filing.h"
#include "adjudicator/diplomacy/order_text.h"
#include "judge/base/error.h"
#include "judge/report/results.h"
#include "judge/rulesets/diplomacy/breaches.h"
#include "judge/rulesets/diplomacy/guesswork.h"

#include "adjudicator/diplomacy/typed.h"
#include "judge/rulesets/diplomacy/board.h"
#include <string.h>

static char *position_text(const Turn *turn)
{
    GString *text = g_string_new(NULL);
    dip_position_print(text, &diplomacy_step(turn)->position);
    return g_string_free(text, FALSE);
}

static char *seen_lines(const Turn *played)
{
    GString *text = g_string_new(NULL);
    dip_seen_print(text, diplomacy_step(played));
    return g_string_free(text, FALSE);
}

static GStrv split_orders(const Turn *turn, const char *line)
{
    return dip_typed_split(diplomacy_variant(turn), line);
}

typedef bool (*Change)(DipStep *step, DipPower power, const char *text, DipRefusal *why);

static bool change_orders(Turn *turn, int side, Change change, const char *text, Page *why)
{
    DipRefusal refusal;
    DipStep step = diplomacy_step_seen_by(turn, side);
    bool done = change(&step, (DipPower)side, text, &refusal);
    if (done)
        diplomacy_note_orders(turn, side);
    else if (why)
        report_refusal(why, &step.position, &refusal);
    return done;
}

static bool take_order(Turn *turn, int side, const char *text, Page *why)
{
    return change_orders(turn, side, dip_typed_file, text, why);
}

static bool withdraw(Turn *turn, int side, const char *which, Page *why)
{
    return change_orders(turn, side, dip_typed_withdraw, which, why);
}

static TextKind kind_of(const Turn *turn, int side, const char *text, Page *why)
{
    DipStep step = diplomacy_step_seen_by(turn, side);
    const DipPosition *position = &step.position;
    DipRefusal refusal;
    DipTextKind kind = dip_typed_kind(position, (DipPower)side, text, &refusal);
    if (kind == DIP_TEXT_ORDER)
        return refusal.code == DIP_FOREIGN_UNIT || refusal.code == DIP_NO_UNIT_THERE
                   ? TEXT_FOREIGN_ORDER
                   : TEXT_ORDER;
    if (why)
        report_refusal(why, position, &refusal);
    return kind == DIP_TEXT_BOTCHED ? TEXT_BOTCHED : TEXT_PROSE;
}

static void print_order(GString *text, const DipStep *step, const DipOrder *order, int side)
{
    if (order->unit.power != side)
        return;
    dip_order_print(text, step->position.variant, order);
    g_string_append_c(text, '\n');
}

static char *orders_text(const Turn *turn, int side)
{
    const DipStep *step = diplomacy_step(turn);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < step->orders->len; i++)
        print_order(text, step, &g_array_index(step->orders, DipOrder, i), side);
    for (guint i = 0; i < step->outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(step->outcomes, DipOutcome, i);
        DipOrder order = outcome->order;
        if (!outcome->ordered && order.kind != DIP_WAIVE &&
            dip_order_check(&step->position, &order, NULL))
            print_order(text, step, &order, side);
    }
    return g_string_free(text, FALSE);
}

static bool restore_orders(Turn *turn, int side, const char *text, GError **error)
{
    g_autoptr(GArray) orders = g_array_new(FALSE, FALSE, sizeof(DipOrder));
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
    for (char **line = lines; *line; line++) {
        DipOrder order;
        DipRefusal why;
        if (!*g_strstrip(*line))
            continue;
        if (!dip_order_read(&diplomacy_step(turn)->position, (DipPower)side, *line, &order, &why)) {
            g_autofree char *cause = dip_refusal_describe(diplomacy_variant(turn), &why);
            return fail(error, JUDGE_ERROR_DATA, "%s's order '%s' in %s: %s",
                        turn->sides[side].name, *line, turn->phase, cause);
        }
        g_array_append_val(orders, order);
    }
    dip_withdraw_orders(diplomacy_step(turn), (DipPower)side);
    for (guint i = 0; i < orders->len; i++)
        dip_file_order(diplomacy_step(turn), &g_array_index(orders, DipOrder, i));
    diplomacy_note_orders(turn, side);
    return true;
}

static Occasion occasion_of(const View *view)
{
    return (Occasion){.game = diplomacy_record(view->turn)->name,
                      .number = view->turn->number,
                      .in_disorder = view->reader.in_disorder,
                      .abandoned = view->reader.abandoned};
}

static char *phase_title(const Turn *turn, Templates *templates)
{
    return report_phase_title(templates, diplomacy_step(turn)->position.phase);
}

static void describe_start(const View *view, Page *page)
{
    report_start(page, &diplomacy_step(view->turn)->position);
}

static void describe_position(const View *view, Page *page)
{
    Occasion occasion = occasion_of(view);
    report_status(page, &occasion, &diplomacy_step(view->turn)->position);
}

static void describe_orders(const View *view, Page *page)
{
    Occasion occasion = occasion_of(view);
    report_orders(page, &occasion, diplomacy_step(view->turn), (DipPower)view->reader.side);
}

static void describe_results(const View *played, Page *page)
{
    Occasion occasion = occasion_of(played);
    report_results(page, &occasion, diplomacy_step(played->turn),
                   &diplomacy_step(played->next)->position);
}

static void explain(const View *played, Page *page)
{
    report_reasons_for(page, diplomacy_step(played->turn), (DipPower)played->reader.side);
}

const Ruleset diplomacy_ruleset = {
    .name = "diplomacy",
    .board = &diplomacy_board_rules,
    .computer_talks = true,
    .open = diplomacy_open,
    .close = diplomacy_close,
    .position = position_text,
    .see = diplomacy_see,
    .seen_lines = seen_lines,
    .split_orders = split_orders,
    .take_order = take_order,
    .withdraw = withdraw,
    .kind_of = kind_of,
    .orders = orders_text,
    .restore_orders = restore_orders,
    .resolve = diplomacy_resolve,
    .play = diplomacy_play_by_sight,
    .phase_title = phase_title,
    .describe_start = describe_start,
    .describe_position = describe_position,
    .describe_orders = describe_orders,
    .describe_breaches = diplomacy_describe_breaches,
    .describe_results = describe_results,
    .explain = explain,
};
