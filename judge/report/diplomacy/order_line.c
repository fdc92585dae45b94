#include "judge/report/diplomacy/order_line.h"

enum { WIDE_LABEL = 26, TYPE_WIDTH = 5 };

const char *wide_label(Scribe *scribe, DipPower power)
{
    return scribe_label(scribe, power, scribe_column(scribe, WIDE_LABEL, 2));
}

static const char *target_of(Scribe *scribe, const DipOrder *order)
{
    if (scribe->blind || order->target.power == DIP_NONE)
        return scribe_phrase(scribe, "turn_report/hidden_target", "unknown",
                             FLAG(order->target.power != order->unit.power), "convoy",
                             FLAG(order->kind == DIP_CONVOY), "place",
                             scribe_place(scribe, order->target.spot), NULL);
    const char *unit = scribe_unit(scribe, order->target);
    if (order->target.power == order->unit.power)
        return unit;
    const char *adjective = scribe->variant->powers[order->target.power].adjective;
    return scribe_keep(scribe, g_strjoin(" ", adjective, unit, NULL));
}

static const char *path_of(Scribe *scribe, const DipOrder *order)
{
    GString *path = g_string_new(NULL);
    for (int i = 0; order->kind == DIP_MOVE && i < order->route_length; i++)
        g_string_append_printf(path, "-> %s ", scribe_place(scribe, order->route[i]));
    g_string_append_printf(path, "-> %s", scribe_place(scribe, order->to));
    return scribe_keep(scribe, g_string_free(path, FALSE));
}

static const char *movement_order(Scribe *scribe, const DipOutcome *outcome)
{
    static const char *const forms[] = {[DIP_HOLD] = "turn_report/hold",
                                        [DIP_MOVE] = "turn_report/move",
                                        [DIP_SUPPORT_HOLD] = "turn_report/support_hold",
                                        [DIP_SUPPORT_MOVE] = "turn_report/support_move",
                                        [DIP_CONVOY] = "turn_report/convoy"};
    const DipOrder *order = &outcome->order;
    bool has_target = order->kind != DIP_HOLD && order->kind != DIP_MOVE;
    bool has_path = order->kind != DIP_HOLD && order->kind != DIP_SUPPORT_HOLD;
    return scribe_phrase(scribe, outcome->ordered ? forms[order->kind] : "turn_report/no_order",
                         "unit", scribe_unit(scribe, order->unit), "target",
                         has_target ? target_of(scribe, order) : "", "path",
                         has_path ? path_of(scribe, order) : "", NULL);
}

static const char *failure_of(Scribe *scribe, const DipOutcome *outcome)
{
    if (outcome->order.kind == DIP_CONVOY)
        return "";
    if (dip_result_is_bounce(outcome->result))
        return scribe_phrase(scribe, "turn_report/bounce", NULL);
    if (dip_result_is_no_convoy(outcome->result))
        return scribe_phrase(scribe, "turn_report/no_convoy", NULL);
    if (outcome->result == DIP_CUT)
        return scribe_phrase(scribe, "turn_report/cut", NULL);
    return outcome->result == DIP_VOID ? scribe_phrase(scribe, "turn_report/void", NULL) : "";
}

static void write_movement(Scribe *scribe, const DipOutcome *outcome)
{
    const char *marker = failure_of(scribe, outcome);
    if (outcome->dislodged_by != DIP_NONE)
        marker = scribe_phrase(scribe, "turn_report/dislodged", "failure", marker, NULL);
    page_add(scribe->page, "turn_report/movement_line", "power",
             scribe->variant->powers[outcome->order.unit.power].name, "order",
             movement_order(scribe, outcome), "marker", marker, NULL);
}

static void write_retreat(Scribe *scribe, const DipOutcome *outcome)
{
    const DipOrder *order = &outcome->order;
    bool moves = order->kind == DIP_MOVE;
    const char *form = moves ? "turn_report/retreat" : "turn_report/disband";
    page_add(scribe->page, outcome->ordered ? form : "turn_report/no_retreat", "label",
             wide_label(scribe, order->unit.power), "type",
             scribe_padded(scribe, scribe_type(scribe, order->unit), TYPE_WIDTH), "place",
             scribe_place(scribe, order->unit.spot), "to",
             moves ? scribe_place(scribe, order->to) : "", "collided",
             FLAG(outcome->result == DIP_COLLIDED), NULL);
}

static const char *adjustment_form(const DipOutcome *outcome)
{
    if (outcome->result == DIP_UNUSABLE)
        return "turn_report/builds_unusable";
    if (outcome->result == DIP_PENDING)
        return "turn_report/builds_pending";
    if (outcome->order.kind == DIP_REMOVE)
        return outcome->ordered ? "turn_report/remove" : "turn_report/default_removal";
    return outcome->order.kind == DIP_BUILD ? "turn_report/build" : "turn_report/waive";
}

static void write_adjustment(Scribe *scribe, const DipOutcome *outcome)
{
    DipUnit unit = outcome->order.unit;
    bool waived = outcome->order.kind == DIP_WAIVE;
    page_add(scribe->page, adjustment_form(outcome), "label", wide_label(scribe, unit.power),
             "fleet", FLAG(unit.type == DIP_FLEET), "place",
             waived ? "" : scribe_in_place(scribe, unit.spot), "count", DIGITS(outcome->count),
             "several", FLAG(outcome->count != 1), NULL);
}

void write_order_line(Scribe *scribe, DipPhaseKind kind, const DipOutcome *outcome)
{
    if (kind == DIP_MOVEMENT)
        write_movement(scribe, outcome);
    else if (kind == DIP_RETREAT)
        write_retreat(scribe, outcome);
    else
        write_adjustment(scribe, outcome);
}
