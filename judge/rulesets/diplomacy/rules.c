#include "judge/rulesets/diplomacy/rules.h"

#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/filing.h"
#include "adjudicator/diplomacy/order_text.h"
#include "judge/base/error.h"
#include "judge/report/results.h"
#include "judge/rulesets/diplomacy/play.h"

#include <string.h>

typedef struct {
    Turn turn;
    DipRecord *record; /* its first step is this turn; named for the game */
} DiplomacyTurn;

static DipRecord *record_of(const Turn *turn)
{
    return ((const DiplomacyTurn *)turn)->record;
}

static DipStep *step_of(const Turn *turn)
{
    return dip_record_step(record_of(turn), 0);
}

const DipStep *diplomacy_step(const Turn *turn)
{
    return turn->rules == &diplomacy_ruleset ? step_of(turn) : NULL;
}

DipVariant *diplomacy_variant(const Turn *turn)
{
    return turn->rules == &diplomacy_ruleset ? record_of(turn)->variant : NULL;
}

static void apply_house_rules(DipPosition *position, HouseRules house)
{
    DipBuildRule board = position->variant->rules.builds;
    if (house.centers_to_win)
        position->rules.centers_to_win = house.centers_to_win;
    if (house.minor_victory)
        position->rules.minor_victory = MAX(0, house.minor_victory);
    if (house.builds == BUILDS_AT_HOME)
        position->rules.builds = DIP_BUILD_HOME;
    else if (house.builds == BUILDS_ANYWHERE)
        position->rules.builds = board == DIP_BUILD_HOME ? DIP_BUILD_ANYWHERE : board;
}

static HouseRules house_rules_of(DipRules rules)
{
    return (HouseRules){.centers_to_win = rules.centers_to_win,
                        .builds = rules.builds == DIP_BUILD_HOME ? BUILDS_AT_HOME : BUILDS_ANYWHERE,
                        .minor_victory = rules.minor_victory ? rules.minor_victory : -1};
}

static void update_complete(Turn *turn, int side)
{
    turn->sides[side].complete =
        !turn->sides[side].owes || dip_orders_complete(step_of(turn), (DipPower)side);
}

static void fill_sides(Turn *turn, const DipPosition *position)
{
    DipCounts counts;
    dip_position_count(position, &counts);
    DipPowerSet owing = turn->over ? 0 : dip_powers_to_order(position);
    for (int side = 0; side < turn->side_count; side++) {
        const DipPowerInfo *power = &position->variant->powers[side];
        turn->sides[side] = (Side){.name = power->name,
                                   .adjective = power->adjective,
                                   .letter = power->letter,
                                   .units = counts.units[side],
                                   .centers = counts.centers[side],
                                   .alive = counts.units[side] || counts.centers[side],
                                   .owes = owing & DIP_POWER_BIT(side)};
        update_complete(turn, side);
    }
}

static Turn *new_turn(const char *game, int number, DipVariant *variant,
                      const DipPosition *position)
{
    static const PhaseKind kinds[] = {[DIP_MOVEMENT] = PHASE_MOVE,
                                      [DIP_RETREAT] = PHASE_RETREAT,
                                      [DIP_ADJUSTMENT] = PHASE_ADJUST};
    bool won = position->winner != DIP_NONE;
    DiplomacyTurn *self = g_new(DiplomacyTurn, 1);
    self->record = dip_record_new(game, variant, position);
    self->turn = (Turn){.rules = &diplomacy_ruleset,
                        .variant = variant->title,
                        .number = number,
                        .kind = kinds[position->phase.kind],
                        .year = position->phase.year,
                        .house = house_rules_of(position->rules),
                        .side_count = variant->power_count,
                        .over = won,
                        .winners = won ? SIDE_BIT(position->winner) : 0};
    dip_phase_format(position->phase, self->turn.phase);
    fill_sides(&self->turn, position);
    return &self->turn;
}

static Turn *open_turn(const TurnSetup *setup, GError **error)
{
    g_autoptr(DipVariant) variant = dip_variant_parse(setup->board, error);
    if (!variant)
        return NULL;
    DipPosition position;
    if (!setup->position)
        dip_position_start(&position, variant);
    else if (!dip_position_parse(variant, setup->position, &position, error))
        return NULL;
    apply_house_rules(&position, setup->house);
    return new_turn(setup->game, setup->number, variant, &position);
}

static void close_turn(Turn *turn)
{
    dip_record_free(record_of(turn));
    g_free(turn);
}

static char *position_text(const Turn *turn)
{
    GString *text = g_string_new(NULL);
    dip_position_print(text, &step_of(turn)->position);
    return g_string_free(text, FALSE);
}

/* Players paste lines of reports and records, which begin "France:". */
static const char *without_label(const DipVariant *variant, const char *text)
{
    const char *colon = strchr(text, ':');
    if (!colon)
        return text;
    g_autofree char *label = g_strndup(text, (size_t)(colon - text));
    return strlen(label) > 1 && dip_find_power(variant, label) != DIP_NONE ? colon + 1 : text;
}

static bool read_order(const Turn *turn, int side, const char *text, DipOrder *order,
                       DipRefusal *why)
{
    const DipPosition *position = &step_of(turn)->position;
    return dip_order_read(position, (DipPower)side, without_label(position->variant, text), order,
                          why);
}

static bool take_order(Turn *turn, int side, const char *text, Page *why)
{
    DipOrder order;
    DipRefusal refusal;
    if (!read_order(turn, side, text, &order, &refusal)) {
        if (why)
            report_refusal(why, &step_of(turn)->position, &refusal);
        return false;
    }
    dip_file_order(step_of(turn), &order);
    update_complete(turn, side);
    return true;
}

static bool reads_as_order(const Turn *turn, const char *text, Page *why)
{
    DipOrder order;
    DipRefusal refusal;
    if (read_order(turn, 0, text, &order, &refusal) || !dip_refusal_is_unreadable(refusal.code))
        return true;
    if (why)
        report_refusal(why, &step_of(turn)->position, &refusal);
    return false;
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
    const DipStep *step = step_of(turn);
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
        if (!read_order(turn, side, *line, &order, &why)) {
            g_autofree char *cause = dip_refusal_describe(record_of(turn)->variant, &why);
            return fail(error, JUDGE_ERROR_DATA, "%s's order '%s' in %s: %s",
                        turn->sides[side].name, *line, turn->phase, cause);
        }
        g_array_append_val(orders, order);
    }
    dip_withdraw_orders(step_of(turn), (DipPower)side);
    for (guint i = 0; i < orders->len; i++)
        dip_file_order(step_of(turn), &g_array_index(orders, DipOrder, i));
    update_complete(turn, side);
    return true;
}

static Turn *resolve(Turn *turn, char **memory G_GNUC_UNUSED)
{
    DipStep *step = step_of(turn);
    DipPosition after;
    g_array_set_size(step->outcomes, DIP_MAX_OUTCOMES);
    size_t count =
        dip_advance(&step->position, (const DipOrder *)step->orders->data, step->orders->len,
                    &after, &g_array_index(step->outcomes, DipOutcome, 0));
    g_array_set_size(step->outcomes, (guint)count);
    Turn *next =
        new_turn(record_of(turn)->name, turn->number + 1, record_of(turn)->variant, &after);
    if (dip_centers_changed_hands(&step->position, &after))
        next->minor_winners = dip_minor_winners(&after);
    return next;
}

static Occasion occasion_of(const Turn *turn, const Viewpoint *view)
{
    return (Occasion){.game = record_of(turn)->name,
                      .number = turn->number,
                      .in_disorder = view ? view->in_disorder : 0,
                      .abandoned = view ? view->abandoned : 0};
}

static char *phase_title(const Turn *turn, Templates *templates)
{
    return report_phase_title(templates, step_of(turn)->position.phase);
}

static void describe_start(const Turn *turn, const Viewpoint *view G_GNUC_UNUSED, Page *page)
{
    report_start(page, &step_of(turn)->position);
}

static void describe_position(const Turn *turn, const Viewpoint *view, Page *page)
{
    Occasion occasion = occasion_of(turn, view);
    report_status(page, &occasion, &step_of(turn)->position);
}

static void describe_orders(const Turn *turn, int side, Page *page)
{
    Occasion occasion = occasion_of(turn, NULL);
    report_orders(page, &occasion, step_of(turn), (DipPower)side);
}

static void describe_results(const Turn *played, const Turn *next, const Viewpoint *view,
                             Page *page)
{
    Occasion occasion = occasion_of(played, view);
    report_results(page, &occasion, step_of(played), &step_of(next)->position);
}

static void explain(const Turn *played, Page *page)
{
    report_reasons(page, step_of(played));
}

const Ruleset diplomacy_ruleset = {
    .name = "diplomacy",
    .open = open_turn,
    .close = close_turn,
    .position = position_text,
    .take_order = take_order,
    .reads_as_order = reads_as_order,
    .orders = orders_text,
    .restore_orders = restore_orders,
    .resolve = resolve,
    .play = diplomacy_play,
    .phase_title = phase_title,
    .describe_start = describe_start,
    .describe_position = describe_position,
    .describe_orders = describe_orders,
    .describe_results = describe_results,
    .explain = explain,
};
