#include "judge/web/choices.h"

#include "adjudicator/diplomacy/filing.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomat/hunches.h"
#include "adjudicator/diplomat/legal.h"

static void slot_clear(void *slot)
{
    g_array_unref(((Slot *)slot)->legal);
}

/* An army may also go to a neighbor by sea, which the generator counts as the same move. */
static void add_moves_by_sea(const DipPosition *position, GArray *orders)
{
    for (guint i = 0, count = orders->len; i < count; i++) {
        DipOrder order = *dip_orders_at(orders, i);
        if (order.kind != DIP_MOVE || order.via_convoy ||
            !dip_borders(position->variant, order.unit,
                         dip_province_of(position->variant, order.to)))
            continue;
        order.via_convoy = true;
        if (dip_order_check(position, &order, NULL) && order.via_convoy)
            g_array_append_val(orders, order);
    }
}

static void add_unit_slots(const DipStep *step, DipPower power, GArray *slots)
{
    const DipPosition *position = &step->position;
    bool retreats = position->phase.kind == DIP_RETREAT;
    for (int i = 0; i < position->variant->province_count; i++) {
        DipProvince at = (DipProvince)i;
        DipUnit unit = retreats ? position->cells[at].dislodged : position->cells[at].unit;
        if (!unit.type || unit.power != power || (!retreats && dip_is_frozen(position, at)))
            continue;
        Slot slot = {unit, dip_orders_new(), dip_filed_order(step, at)};
        (retreats ? dip_legal_retreats : dip_legal_movement)(position, at, slot.legal);
        if (!retreats) {
            dip_legal_hunches(position, at, slot.legal);
            add_moves_by_sea(position, slot.legal);
        }
        g_array_append_val(slots, slot);
    }
}

static void add_adjustment_slots(const DipStep *step, DipPower power, GArray *slots)
{
    DipAdjustment due = dip_adjustment(&step->position, power);
    DipUnit nobody = {.spot = DIP_NONE, .power = power};
    g_autoptr(GArray) legal = dip_orders_new();
    (due.builds ? dip_legal_builds : dip_legal_removals)(&step->position, power, legal);
    if (due.builds)
        g_array_append_vals(legal, &(DipOrder){.kind = DIP_WAIVE, .unit = nobody}, 1);
    guint next = 0;
    for (int i = 0; i < due.builds + due.removals; i++) {
        Slot slot = {nobody, g_array_ref(legal), NULL};
        for (; !slot.filed && next < step->orders->len; next++)
            if (dip_orders_at(step->orders, next)->unit.power == power)
                slot.filed = dip_orders_at(step->orders, next);
        g_array_append_val(slots, slot);
    }
}

GArray *choices_of(const DipStep *step, DipPower power)
{
    GArray *slots = g_array_new(FALSE, FALSE, sizeof(Slot));
    g_array_set_clear_func(slots, slot_clear);
    if (step->position.phase.kind == DIP_ADJUSTMENT)
        add_adjustment_slots(step, power, slots);
    else
        add_unit_slots(step, power, slots);
    return slots;
}

const DipOrder *choices_default(const Slot *slot)
{
    for (guint i = 0; i < slot->legal->len; i++) {
        const DipOrder *order = dip_orders_at(slot->legal, i);
        if (order->kind == DIP_HOLD || order->kind == DIP_DISBAND || order->kind == DIP_WAIVE)
            return order;
    }
    return NULL;
}

const char *choices_text(Scribe *scribe, const DipOrder *order)
{
    GString *text = g_string_new(NULL);
    dip_order_print(text, scribe->variant, order);
    return scribe_keep(scribe, g_string_free(text, FALSE));
}

/* The name of its template in web/ways.txt, and of its kind in the script. */
static const char *kind_of(const DipVariant *variant, const DipOrder *order)
{
    static const char *const kinds[] = {
        [DIP_HOLD] = "hold",     [DIP_SUPPORT_HOLD] = "support", [DIP_SUPPORT_MOVE] = "support",
        [DIP_CONVOY] = "convoy", [DIP_DISBAND] = "disband",      [DIP_REMOVE] = "remove",
        [DIP_WAIVE] = "waive"};
    if (order->kind == DIP_BUILD)
        return order->unit.type == DIP_ARMY ? "army" : "fleet";
    if (order->kind != DIP_MOVE)
        return kinds[order->kind];
    bool could_walk = dip_borders(variant, order->unit, dip_province_of(variant, order->to));
    return order->via_convoy && could_walk ? "ferry" : "move";
}

typedef struct {
    DipSpot first, second; /* or DIP_NONE */
} Taps;

static Taps taps_of(const DipOrder *order)
{
    switch (order->kind) {
    case DIP_MOVE:
        return (Taps){order->to, DIP_NONE};
    case DIP_SUPPORT_HOLD:
        return (Taps){order->target.spot, order->target.spot};
    case DIP_SUPPORT_MOVE:
    case DIP_CONVOY:
        return (Taps){order->target.spot, order->to};
    case DIP_BUILD:
    case DIP_REMOVE:
        return (Taps){order->unit.spot, DIP_NONE};
    default:
        return (Taps){DIP_NONE, DIP_NONE};
    }
}

const char *choices_words(Scribe *scribe, const DipOrder *order)
{
    Taps taps = taps_of(order);
    g_autofree char *name = g_strconcat("web/ways/", kind_of(scribe->variant, order), NULL);
    return scribe_phrase(scribe, name, "place", scribe_place(scribe, taps.first), "to",
                         taps.second == taps.first ? "" : scribe_place(scribe, taps.second), NULL);
}

const char *choices_way(Scribe *scribe, const DipOrder *order)
{
    Taps taps = taps_of(order);
    const DipSpotInfo *spots = scribe->variant->spots;
    return scribe_keep(scribe,
                       g_strjoin(" ", kind_of(scribe->variant, order),
                                 taps.first == DIP_NONE ? NULL : spots[taps.first].name,
                                 taps.second == DIP_NONE ? NULL : spots[taps.second].name, NULL));
}
