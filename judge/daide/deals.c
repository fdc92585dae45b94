#include "judge/daide/deals.h"

#include "judge/daide/terms.h"

static bool names_both(const Parties *parties, Span powers)
{
    DipPowerSet both = DIP_POWER_BIT(parties->computer) | DIP_POWER_BIT(parties->client);
    return (read_powers(powers) & both) == both;
}

static void add_deal(GArray *deals, DipDealKind kind, DipPower against, DipProvince province)
{
    DipDeal deal = {.kind = kind, .against = against, .province = province};
    g_array_append_val(deals, deal);
}

static bool read_order_deal(const Parties *parties, Span order, GArray *deals)
{
    DipDeal deal = {.kind = DIP_DEAL_ORDER, .against = DIP_NONE, .province = DIP_NONE};
    if (read_order(parties->lexicon, parties->position->phase.kind, order, &deal.order) != MBV)
        return false;
    g_array_append_val(deals, deal);
    return deal.order.unit.power == parties->computer || deal.order.unit.power == parties->client;
}

bool read_deals(const Parties *parties, Span deal, GArray *deals)
{
    DaideToken kind = span_take(&deal);
    Span first = span_take_item(&deal);
    switch (kind) {
    case AND:
        for (; first.count; first = span_take_item(&deal))
            if (!read_deals(parties, first, deals))
                return false;
        return true;
    case PCE:
        add_deal(deals, DIP_DEAL_PEACE, DIP_NONE, DIP_NONE);
        return names_both(parties, first);
    case ALY:
        span_take(&deal);
        for (Span enemies = span_take_item(&deal); enemies.count;)
            add_deal(deals, DIP_DEAL_ALLIANCE, token_power(span_take(&enemies)), DIP_NONE);
        return names_both(parties, first);
    case DMZ:
        for (Span zone = span_take_item(&deal); zone.count;)
            add_deal(deals, DIP_DEAL_DMZ, DIP_NONE,
                     token_province(parties->lexicon, span_take(&zone)));
        return names_both(parties, first);
    case DRW:
        add_deal(deals, DIP_DEAL_DRAW, DIP_NONE, DIP_NONE);
        return true;
    default:
        return kind == XDO && read_order_deal(parties, first, deals);
    }
}

void put_deal(Message *message, const Parties *parties, const DipDeal *deal)
{
    static const DaideToken kinds[DIP_DEAL_KINDS] = {
        [DIP_DEAL_ANY] = PCE, [DIP_DEAL_PEACE] = PCE, [DIP_DEAL_ALLIANCE] = ALY,
        [DIP_DEAL_DMZ] = DMZ, [DIP_DEAL_ORDER] = XDO, [DIP_DEAL_DRAW] = DRW};
    DaideToken kind = kinds[deal->kind];
    PUT(message, BRA, kind);
    if (kind == XDO) {
        DipOrder order = deal->order;
        dip_order_check(parties->position, &order, NULL);
        put_order(message, parties->lexicon, parties->position, &order);
    } else if (kind != DRW) {
        PUT(message, BRA, power_token(MIN(parties->computer, parties->client)),
            power_token(MAX(parties->computer, parties->client)), KET);
    }
    if (kind == ALY)
        PUT(message, VSS, BRA, power_token(deal->against), KET);
    if (kind == DMZ)
        PUT(message, BRA, parties->lexicon->tokens[deal->province], KET);
    PUT(message, KET);
}
