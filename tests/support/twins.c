#include "tests/support/twins.h"

#include "adjudicator/diplomacy/order_text.h"
#include "tests/support/random_orders.h"

enum { TRIES = 60 };

static bool is_of(DipUnit unit, DipPower power)
{
    return unit.type && unit.power == power;
}

static void note_where_he_stands(const DipPosition *position, DipPower reader, bool *was_in)
{
    for (int at = 0; at < position->variant->province_count; at++)
        if (position->cells[at].unit.type)
            was_in[at] = position->cells[at].unit.power == reader;
}

Twins *twins_new(DipVariant *variant, const DipPosition *start, DipPower reader)
{
    Twins *twins = g_new0(Twins, 1);
    twins->reader = reader;
    for (int world = 0; world < 2; world++) {
        twins->worlds[world] = dip_record_new("alpha", variant, start);
        for (int at = 0; at < variant->province_count; at++)
            twins->was_in[world][at] = variant->provinces[at].homeland == reader;
        note_where_he_stands(start, reader, twins->was_in[world]);
    }
    return twins;
}

void twins_free(Twins *twins)
{
    dip_record_free(twins->worlds[0]);
    dip_record_free(twins->worlds[1]);
    g_free(twins);
}

/* One world's last phase, as the reader may know it. */
typedef struct {
    const DipStep *played;
    const DipPosition *after;
    DipPower reader;
    bool was_in[DIP_MAX_PROVINCES], in_sight[DIP_MAX_PROVINCES];
} Outlook;

static void look(Outlook *outlook)
{
    const DipPosition *after = outlook->after;
    note_where_he_stands(after, outlook->reader, outlook->was_in);
    for (int at = 0; after->rules.hiding == DIP_FOG && at < after->variant->province_count; at++) {
        const DipProvinceInfo *info = &after->variant->provinces[at];
        const DipCell *cell = &after->cells[at];
        bool looks_out = cell->owner == outlook->reader || is_of(cell->unit, outlook->reader) ||
                         is_of(cell->dislodged, outlook->reader);
        outlook->in_sight[at] |= looks_out || (!info->center && outlook->was_in[at]);
        for (int i = 0; looks_out && i < info->borders.count; i++)
            outlook->in_sight[info->borders.spots[i]] = true;
    }
}

static bool sees_spot(const Outlook *outlook, DipSpot spot)
{
    return outlook->in_sight[dip_province_of(outlook->after->variant, spot)];
}

static bool sees(const Outlook *outlook, const DipOrder *order)
{
    if (order->unit.power == outlook->reader || order->kind == DIP_WAIVE)
        return order->unit.power == outlook->reader;
    bool goes =
        order->kind == DIP_MOVE || order->kind == DIP_SUPPORT_MOVE || order->kind == DIP_CONVOY;
    return sees_spot(outlook, order->unit.spot) || (goes && sees_spot(outlook, order->to)) ||
           (order->kind == DIP_SUPPORT_HOLD && sees_spot(outlook, order->target.spot));
}

static void describe_unit(const Outlook *outlook, DipUnit unit, GString *text)
{
    if (unit.type && (unit.power == outlook->reader || sees_spot(outlook, unit.spot)))
        g_string_append_printf(text, "%d %d %d", unit.spot, unit.power, unit.type);
    g_string_append_c(text, ',');
}

/* The mark in the classic report, which a convoy never has. */
static int mark_of(const DipOutcome *outcome)
{
    if (outcome->order.kind == DIP_CONVOY)
        return DIP_DONE;
    if (dip_result_is_no_convoy(outcome->result))
        return DIP_NO_CONVOY;
    return dip_result_is_bounce(outcome->result) ? DIP_BOUNCED : (int)outcome->result;
}

static void describe_outcome(const Outlook *outlook, const DipOutcome *outcome, GString *text)
{
    DipOrder order = outcome->order;
    order.route_length = 0;
    order.target.type = DIP_NO_UNIT;
    if (dip_order_helps(&order))
        order.target.spot = dip_province_of(outlook->after->variant, order.target.spot);
    dip_order_print(text, outlook->after->variant, &order);
    g_string_append_printf(text, " %d %d %d %d\n", order.unit.power, outcome->ordered,
                           mark_of(outcome), outcome->dislodged_by != DIP_NONE);
}

static char *describe(const Outlook *outlook)
{
    const DipPosition *after = outlook->after;
    GString *text = g_string_new(DIP_PHASE_NAME(after->phase));
    g_string_append_printf(text, " %d %d\n", after->winner, after->rules.centers_to_win);
    for (int at = 0; at < after->variant->province_count; at++) {
        const DipCell *cell = &after->cells[at];
        describe_unit(outlook, cell->unit, text);
        describe_unit(outlook, cell->dislodged, text);
        if (outlook->in_sight[at] || cell->owner == outlook->reader ||
            after->rules.hiding == DIP_BLIND_WITH_CENTERS)
            g_string_append_printf(text, "%d %d", cell->owner,
                                   outlook->in_sight[at] && cell->standoff);
    }
    for (guint i = 0; i < outlook->played->outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(outlook->played->outcomes, DipOutcome, i);
        if (sees(outlook, &outcome->order))
            describe_outcome(outlook, outcome, text);
    }
    return g_string_free(text, FALSE);
}

static Outlook play(const Twins *twins, int world)
{
    DipRecord *record = twins->worlds[world];
    Outlook outlook = {.played = dip_record_last(record), .reader = twins->reader};
    dip_record_play(record);
    outlook.after = &dip_record_last(record)->position;
    memcpy(outlook.was_in, twins->was_in[world], sizeof outlook.was_in);
    look(&outlook);
    return outlook;
}

static void take_back(DipRecord *record)
{
    g_ptr_array_set_size(record->steps, (int)record->steps->len - 1);
    DipStep *step = dip_record_last(record);
    g_array_set_size(step->orders, 0);
    g_array_set_size(step->ignored, 0);
    g_array_set_size(step->outcomes, 0);
}

static size_t choose_orders(const DipRecord *record, Rng *rng, DipOrder *orders)
{
    DipPosition open = dip_record_last(record)->position;
    open.rules.hiding = DIP_NOTHING_HIDDEN;
    return random_orders(&open, rng, orders);
}

/* The second world has the orders that were seen in the first, and for the rest fewer and fewer of
 * its own. A unit's last order stands, and so do a power's first builds. */
static void order_second(const Twins *twins, const Outlook *first, int tries_left, Rng *rng)
{
    DipRecord *record = twins->worlds[1];
    DipOrder orders[DIP_MAX_PROVINCES];
    size_t count = choose_orders(record, rng, orders);
    for (guint i = 0; i < first->played->orders->len; i++)
        dip_record_add_order(record, &g_array_index(first->played->orders, DipOrder, i));
    bool settled[DIP_MAX_PROVINCES] = {0};
    for (guint i = 0; i < first->played->outcomes->len; i++) {
        const DipOrder *order = &g_array_index(first->played->outcomes, DipOutcome, i).order;
        if (order->kind != DIP_WAIVE && sees(first, order))
            settled[dip_province_of(record->variant, order->unit.spot)] = true;
    }
    for (size_t i = 0; i < count; i++)
        if (!sees(first, &orders[i]) && rng_below(rng, TRIES) < tries_left &&
            (orders[i].kind == DIP_WAIVE ||
             !settled[dip_province_of(record->variant, orders[i].unit.spot)]))
            dip_record_add_order(record, &orders[i]);
}

static bool find_twin(Twins *twins, const Outlook *first, Rng *rng)
{
    g_autofree char *wanted = describe(first);
    for (int left = TRIES; left-- > 0; take_back(twins->worlds[1])) {
        order_second(twins, first, left, rng);
        Outlook second = play(twins, 1);
        g_autofree char *seen = describe(&second);
        if (!g_str_equal(seen, wanted))
            continue;
        memcpy(twins->was_in[0], first->was_in, sizeof first->was_in);
        memcpy(twins->was_in[1], second.was_in, sizeof second.was_in);
        twins->differences += !dip_position_equal(first->after, second.after);
        return true;
    }
    return false;
}

bool twins_play(Twins *twins, Rng *rng)
{
    DipRecord *record = twins->worlds[0];
    for (int i = 0; i < TRIES / 4 && record->solo == DIP_NONE; i++, take_back(record)) {
        DipOrder orders[DIP_MAX_PROVINCES];
        size_t count = choose_orders(record, rng, orders);
        for (size_t j = 0; j < count; j++)
            dip_record_add_order(record, &orders[j]);
        Outlook first = play(twins, 0);
        if (find_twin(twins, &first, rng))
            return true;
    }
    return false;
}

static DipProvince any_near(const DipVariant *variant, DipProvince province, Rng *rng)
{
    DipSpots borders = variant->provinces[province].borders;
    if (!borders.count || rng_below(rng, 5) == 0)
        return (DipProvince)rng_below(rng, variant->province_count);
    return borders.spots[rng_below(rng, borders.count)];
}

char *twins_probe(const Twins *twins, Rng *rng)
{
    const DipPosition *position = &dip_record_last(twins->worlds[0])->position;
    const DipVariant *variant = position->variant;
    DipProvince from = (DipProvince)rng_below(rng, variant->province_count);
    for (int tries = rng_below(rng, 4) ? 100 : 0; tries > 0; tries--) {
        const DipCell *cell = &position->cells[from];
        if (is_of(position->phase.kind == DIP_RETREAT ? cell->dislodged : cell->unit,
                  twins->reader))
            break;
        from = (DipProvince)rng_below(rng, variant->province_count);
    }
    DipProvince to = any_near(variant, from, rng), other = any_near(variant, to, rng);
    const char *unit = variant->spots[from].name, *near = variant->spots[to].name;
    const char *far = variant->spots[other].name;
    switch (rng_below(rng, 8)) {
    case 0:
        return g_strdup_printf("%s - %s", unit, far);
    case 1:
        return g_strdup_printf("%s S %s", unit, near);
    case 2:
        return g_strdup_printf("%s S F %s - %s", unit, far, near);
    case 3:
        return g_strdup_printf("%s C %s - %s", unit, far, near);
    case 4:
        return g_strdup_printf("%s - %s - %s", unit, near, far);
    case 5:
        return g_strdup_printf("%s %s", rng_below(rng, 2) ? "build A" : "remove", near);
    case 6:
        return g_strdup_printf("%.2s S %.2s - %.2s", unit, far, near);
    default:
        return g_strdup_printf("%s - %s", unit, near);
    }
}
