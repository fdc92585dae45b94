#include "adjudicator/diplomacy/seen_turn.h"

#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/position_lines.h"
#include "adjudicator/diplomacy/record.h"

#define FAIL(...) dip_source_fail(source, error, __VA_ARGS__)

static void print_outcome(GString *out, const DipVariant *variant, const DipOutcome *outcome)
{
    const DipOrder *order = &outcome->order;
    g_string_append_printf(out, "%s: ", variant->powers[order->unit.power].name);
    dip_order_print(out, variant, order);
    g_string_append(out, outcome->result == DIP_DONE ? " = succeeded" : " = failed");
    if (order->kind != DIP_WAIVE && outcome->dislodged_by != DIP_NONE) {
        g_string_append(out, ", dislodged");
        if (outcome->dislodged_by != dip_province_of(variant, order->unit.spot))
            g_string_append_printf(out, " from %s", variant->spots[outcome->dislodged_by].name);
    }
    g_string_append(out, outcome->destroyed ? ", destroyed\n" : "\n");
}

void dip_seen_turn_print(GString *out, const DipSeenTurn *turn)
{
    const DipVariant *variant = turn->after.variant;
    g_string_append_printf(out, "seen %s\n", DIP_PHASE_NAME(turn->phase));
    if (turn->game) {
        g_autofree char *name = g_strdelimit(g_strdup(turn->game), "#\r\n", ' ');
        g_string_append_printf(out, "game %s\n", name);
    }
    for (guint i = 0; i < turn->outcomes->len; i++)
        print_outcome(out, variant, &g_array_index(turn->outcomes, DipOutcome, i));
    dip_position_print(out, &turn->after);
}

bool dip_is_seen_turn(const char *text)
{
    g_auto(DipSource) source = dip_source_open(text, DIP_ERROR_RECORD);
    return dip_source_next(&source) && g_str_equal(source.key, "seen");
}

static bool read_mark(const DipVariant *variant, const char *written, DipOutcome *outcome)
{
    static const char attack[] = "dislodged from ";
    g_autofree char *mark = g_ascii_strdown(written, -1);
    if (g_str_has_prefix(mark, attack)) {
        outcome->dislodged_by = dip_find_province(variant, mark + strlen(attack));
        return outcome->dislodged_by != DIP_NONE;
    }
    if (g_str_equal(mark, "dislodged"))
        outcome->dislodged_by = dip_province_of(variant, outcome->order.unit.spot);
    else if (g_str_equal(mark, "failed"))
        outcome->result = DIP_VOID;
    else if (g_str_equal(mark, "destroyed"))
        outcome->destroyed = true;
    else
        return g_str_equal(mark, "succeeded");
    return true;
}

static bool read_outcome(DipSource *source, const DipVariant *variant, GArray *outcomes,
                         GError **error)
{
    char *rest = source->line->str;
    DipPower power;
    if (outcomes->len == DIP_MAX_OUTCOMES)
        return FAIL("a turn has at most %d orders", DIP_MAX_OUTCOMES);
    if (!dip_read_label(source, variant, &rest, &power, error))
        return false;
    const char *text = dip_take_item(&rest, "=");
    DipOrder order;
    if (!text || !dip_order_parse(variant, power, text, &order, NULL))
        return FAIL("expected an order and its outcome, such as 'A par - bur = failed'");
    DipOutcome outcome = dip_outcome_of(&order, order.kind, order.unit);
    if (order.kind == DIP_WAIVE) /* it is nowhere on the board */
        return true;
    for (char *mark; (mark = dip_take_item(&rest, ","));)
        if (!read_mark(variant, mark, &outcome))
            return FAIL("'%s' is not succeeded, failed, dislodged [from PROVINCE] or destroyed",
                        mark);
    g_array_append_val(outcomes, outcome);
    return true;
}

static bool read_turn(DipSource *source, const DipVariant *variant, DipSeenTurn *turn,
                      GError **error)
{
    if (!dip_source_next(source) || !g_str_equal(source->key, "seen"))
        return FAIL("expected a line such as 'seen S1901M'");
    if (!dip_read_phase(source, &turn->phase, error))
        return false;
    while (dip_source_next(source)) {
        if (g_str_equal(source->key, "position"))
            return dip_read_last_position(source, variant, &turn->after, error);
        if (!turn->game && g_str_equal(source->key, "game"))
            turn->game = g_strdup(source->value);
        else if (!read_outcome(source, variant, turn->outcomes, error))
            return false;
    }
    return FAIL("a seen turn ends with the position that it led to");
}

DipSeenTurn *dip_seen_turn_parse(const DipVariant *variant, const char *text, GError **error)
{
    g_auto(DipSource) source = dip_source_open(text, DIP_ERROR_RECORD);
    g_autoptr(DipSeenTurn) turn = g_new0(DipSeenTurn, 1);
    turn->outcomes = g_array_new(false, false, sizeof(DipOutcome));
    return read_turn(&source, variant, turn, error) ? g_steal_pointer(&turn) : NULL;
}

void dip_seen_turn_free(DipSeenTurn *turn)
{
    g_free(turn->game);
    g_array_unref(turn->outcomes);
    g_free(turn);
}
