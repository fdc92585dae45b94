#include "adjudicator/diplomacy/outcome_lines.h"

#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/position_lines.h"

#define FAIL(...) dip_source_fail(source, error, __VA_ARGS__)

void dip_outcome_print(GString *out, const DipVariant *variant, const DipOutcome *outcome)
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

bool dip_read_outcome(DipSource *source, const DipVariant *variant, GArray *outcomes,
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
