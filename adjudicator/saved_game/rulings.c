#include "adjudicator/saved_game/rulings.h"

#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomacy/stated.h"

typedef struct {
    const DipPosition *before, *next;
    DipOutcome outcomes[DIP_MAX_OUTCOMES];
    size_t count;
} Trial;

/* Plays some orders. Returns how the units then differ from the file's, or NULL. */
static char *try_orders(Trial *trial, const GArray *orders)
{
    g_autoptr(GArray) legal = g_array_new(FALSE, FALSE, sizeof(DipOrder));
    for (guint i = 0; i < orders->len; i++) {
        DipOrder order = g_array_index(orders, DipOrder, i);
        if (dip_order_check(trial->before, &order, NULL))
            g_array_append_val(legal, order);
    }
    DipPosition after;
    trial->count = dip_advance(trial->before, (DipOrder *)(void *)legal->data, legal->len, &after,
                               trial->outcomes);
    return dip_stated_difference(trial->next, &after, false);
}

static DipUnit unit_at(const DipPosition *position, DipSpot spot)
{
    return position->cells[dip_province_of(position->variant, spot)].unit;
}

static bool is_same_unit(DipUnit a, DipUnit b)
{
    return a.type == b.type && (!a.type || a.power == b.power);
}

/* By the file's result; or, if it has none, by whether such a unit arrived. */
static bool move_failed(const Trial *trial, const SavedOrder *saved)
{
    const DipOrder *order = &saved->order;
    if (order->kind != DIP_MOVE)
        return false;
    return saved->failed || !is_same_unit(unit_at(trial->next, order->to), order->unit);
}

typedef enum { KEEP_ALL, DROP_FAILED_MOVES, DROP_ALL_THAT_FAILED, KEEP_WHAT_MOVED } Keeping;

static bool is_kept(const Trial *trial, const SavedOrder *saved, Keeping keeping)
{
    const DipOrder *order = &saved->order;
    if (keeping >= DROP_FAILED_MOVES && move_failed(trial, saved))
        return false;
    if (keeping >= DROP_ALL_THAT_FAILED && saved->failed)
        return false;
    return keeping < KEEP_WHAT_MOVED || order->kind != DIP_SUPPORT_HOLD;
}

static GArray *kept_orders(const Trial *trial, const SavedPhase *phase, Keeping keeping)
{
    GArray *orders = g_array_new(FALSE, FALSE, sizeof(DipOrder));
    for (guint i = 0; i < phase->orders->len; i++) {
        const SavedOrder *saved = &g_array_index(phase->orders, SavedOrder, i);
        if (is_kept(trial, saved, keeping))
            g_array_append_val(orders, saved->order);
    }
    return orders;
}

/* Programs differ in which units they remove for a power that gives no orders. */
static GArray *adjustments_as_made(const Trial *trial)
{
    GArray *orders = g_array_new(FALSE, FALSE, sizeof(DipOrder));
    for (int province = 0; province < trial->before->variant->province_count; province++) {
        DipUnit was = trial->before->cells[province].unit, is = trial->next->cells[province].unit;
        DipOrder order = {.kind = is.type ? DIP_BUILD : DIP_REMOVE, .unit = is.type ? is : was};
        if (!was.type != !is.type)
            g_array_append_val(orders, order);
    }
    return orders;
}

static GArray *orders_that_agree(Trial *trial, const SavedPhase *phase)
{
    for (Keeping keeping = DROP_FAILED_MOVES; keeping <= KEEP_WHAT_MOVED; keeping++) {
        g_autoptr(GArray) orders = trial->before->phase.kind == DIP_ADJUSTMENT
                                       ? adjustments_as_made(trial)
                                       : kept_orders(trial, phase, keeping);
        g_autofree char *difference = try_orders(trial, orders);
        if (!difference)
            return g_steal_pointer(&orders);
    }
    return NULL;
}

/* A support's ruling may differ and still leave the board the same. */
static void compare_support(const Trial *trial, const SavedOrder *saved, GString *notes)
{
    const DipVariant *variant = trial->before->variant;
    for (size_t i = 0; i < trial->count; i++) {
        const DipOutcome *ours = &trial->outcomes[i];
        bool works = ours->result == DIP_DONE;
        if (ours->order.unit.spot != saved->order.unit.spot ||
            ours->order.kind != saved->order.kind || ours->dislodged_by != DIP_NONE ||
            works != saved->failed)
            continue;
        g_string_append_printf(notes, "%s: %s: ", DIP_PHASE_NAME(trial->before->phase),
                               variant->powers[ours->order.unit.power].name);
        dip_order_print(notes, variant, &ours->order);
        g_string_append_printf(notes, ". By our rules the order %s.\n", works ? "works" : "fails");
    }
}

GArray *saved_orders_to_play(const DipPosition *ours, const SavedPhase *phase,
                             const DipPosition *next, GString *notes)
{
    g_autofree Trial *trial = g_new(Trial, 1);
    trial->before = ours;
    trial->next = next;
    g_autoptr(GArray) orders = kept_orders(trial, phase, KEEP_ALL);
    g_autofree char *difference = try_orders(trial, orders);
    for (guint i = 0; i < phase->orders->len; i++) {
        const SavedOrder *saved = &g_array_index(phase->orders, SavedOrder, i);
        DipOrderKind kind = saved->order.kind;
        if (saved->judged && (kind == DIP_SUPPORT_HOLD || kind == DIP_SUPPORT_MOVE))
            compare_support(trial, saved, notes);
    }
    if (!difference)
        return g_steal_pointer(&orders);
    GArray *mended = orders_that_agree(trial, phase);
    g_string_append_printf(notes, "%s: by our rules %s. %s\n", DIP_PHASE_NAME(ours->phase),
                           difference,
                           mended ? "The record changes orders, so that the board follows the file."
                                  : "From here the record's board differs from the file's.");
    return mended ? mended : g_steal_pointer(&orders);
}
