#include "adjudicator/diplomat/hunches.h"

#include "adjudicator/diplomacy/supposition.h"

static bool is_same(const DipOrder *a, const DipOrder *b)
{
    return a->kind == b->kind && (a->kind == DIP_SUPPORT_HOLD || a->to == b->to) &&
           (a->kind == DIP_MOVE || a->target.spot == b->target.spot);
}

static void offer(const DipPosition *seen, DipOrder order, GArray *orders)
{
    if (!dip_order_check(seen, &order, NULL))
        return;
    for (guint i = 0; i < orders->len; i++)
        if (is_same(&g_array_index(orders, DipOrder, i), &order))
            return;
    g_array_append_val(orders, order);
}

/* Help for whatever may come to `to` from the unseen ones of some provinces. */
static void offer_help(const DipPosition *seen, DipOrder help, DipSpots origins, GArray *orders)
{
    for (int i = 0; i < origins.count; i++) {
        help.target.spot = origins.spots[i];
        if (dip_is_unseen(seen, origins.spots[i]))
            offer(seen, help, orders);
    }
}

static void offer_crossings(const DipPosition *seen, DipUnit army, DipProvince sea, GArray *orders)
{
    DipSpots shores = seen->variant->provinces[sea].shores;
    for (int i = 0; i < shores.count; i++)
        offer(seen, (DipOrder){.kind = DIP_MOVE, .unit = army, .to = shores.spots[i]}, orders);
}

void dip_legal_hunches(const DipPosition *seen, DipProvince province, GArray *orders)
{
    const DipProvinceInfo *provinces = seen->variant->provinces;
    DipUnit unit = seen->cells[province].unit;
    DipSpots borders = provinces[province].borders;
    if (!seen->is_view)
        return;
    offer_help(seen, (DipOrder){.kind = DIP_SUPPORT_HOLD, .unit = unit}, borders, orders);
    for (int i = 0; i < borders.count; i++) {
        DipProvince next = borders.spots[i];
        offer_help(seen, (DipOrder){.kind = DIP_SUPPORT_MOVE, .unit = unit, .to = next},
                   provinces[next].borders, orders);
        offer_help(seen, (DipOrder){.kind = DIP_CONVOY, .unit = unit, .to = next}, borders, orders);
        if (unit.type == DIP_ARMY && provinces[next].convoys && dip_is_unseen(seen, next))
            offer_crossings(seen, unit, next, orders);
    }
}
