#include "judge/daide/terms.h"

#include "adjudicator/diplomacy/convoy.h"

static DaideToken season_token(DipPhase phase)
{
    if (phase.kind == DIP_ADJUSTMENT)
        return WIN;
    if (phase.season == DIP_SPRING)
        return phase.kind == DIP_MOVEMENT ? SPR : SUM;
    return phase.kind == DIP_MOVEMENT ? FAL : AUT;
}

DaideToken coast_token(DipCoast coast)
{
    static const DaideToken tokens[] = {
        [DIP_NORTH] = NCS, [DIP_SOUTH] = SCS, [DIP_EAST] = ECS, [DIP_WEST] = WCS};
    return tokens[coast];
}

static DaideToken province_token(const Lexicon *lexicon, DipSpot spot)
{
    return lexicon->tokens[dip_province_of(lexicon->variant, spot)];
}

void put_turn(Message *message, DipPhase phase)
{
    PUT(message, BRA, season_token(phase), token_from_integer(phase.year), KET);
}

void put_place(Message *message, const Lexicon *lexicon, DipSpot spot)
{
    DipCoast coast = lexicon->variant->spots[spot].coast;
    if (coast)
        PUT(message, BRA, province_token(lexicon, spot), coast_token(coast), KET);
    else
        PUT(message, province_token(lexicon, spot));
}

void put_unit(Message *message, const Lexicon *lexicon, DipUnit unit)
{
    PUT(message, power_token(unit.power), unit.type == DIP_FLEET ? FLT : AMY);
    put_place(message, lexicon, unit.spot);
}

static void put_unit_group(Message *message, const Lexicon *lexicon, DipUnit unit)
{
    PUT(message, BRA);
    put_unit(message, lexicon, unit);
    PUT(message, KET);
}

/* DAIDE has no convoy without a route, so an army that named none is given one. */
static void put_move(Message *message, const Lexicon *lexicon, const DipPosition *position,
                     const DipOrder *order)
{
    DipProvince chain[DIP_MAX_PROVINCES];
    DipProvince to = dip_province_of(lexicon->variant, order->to);
    const DipProvince *route = order->route;
    int length = order->route_length;
    if (!length && order->unit.type == DIP_ARMY &&
        (order->via_convoy || !dip_borders(lexicon->variant, order->unit, to))) {
        length = dip_convoy_chain(position, dip_province_of(lexicon->variant, order->unit.spot), to,
                                  NULL, chain);
        route = chain;
    }
    if (!length) {
        PUT(message, position->phase.kind == DIP_RETREAT ? RTO : MTO);
        put_place(message, lexicon, order->to);
        return;
    }
    PUT(message, CTO, lexicon->tokens[to], VIA, BRA);
    for (int i = 0; i < length; i++)
        PUT(message, lexicon->tokens[route[i]]);
    PUT(message, KET);
}

void put_order(Message *message, const Lexicon *lexicon, const DipPosition *position,
               const DipOrder *order)
{
    static const DaideToken actions[] = {
        [DIP_HOLD] = HLD,    [DIP_SUPPORT_HOLD] = SUP, [DIP_SUPPORT_MOVE] = SUP, [DIP_CONVOY] = CVY,
        [DIP_DISBAND] = DSB, [DIP_BUILD] = BLD,        [DIP_REMOVE] = REM,       [DIP_WAIVE] = WVE};
    DaideToken action = actions[order->kind];
    PUT(message, BRA);
    if (order->kind == DIP_WAIVE)
        PUT(message, power_token(order->unit.power));
    else
        put_unit_group(message, lexicon, order->unit);
    if (order->kind == DIP_MOVE)
        put_move(message, lexicon, position, order);
    else
        PUT(message, action);
    if (action == SUP || action == CVY)
        put_unit_group(message, lexicon, order->target);
    if (order->kind == DIP_SUPPORT_MOVE || action == CVY)
        PUT(message, action == SUP ? MTO : CTO, province_token(lexicon, order->to));
    PUT(message, KET);
}

bool take_turn(Span *span, DipPhase phase)
{
    Span rest = *span;
    Span turn = span_take_item(&rest);
    if (span_peek(turn) < SPR || span_peek(turn) > WIN)
        return true;
    *span = rest;
    return span_equal(turn, TOKENS(season_token(phase), token_from_integer(phase.year)));
}

/* Returns false if the province has no such coast. */
static bool take_place(const Lexicon *lexicon, Span *span, DipSpot *spot)
{
    Span place = span_take_item(span);
    *spot = token_province(lexicon, span_take(&place));
    DipSpots coasts = lexicon->variant->provinces[*spot].coasts;
    for (int i = 0; i < coasts.count; i++) {
        if (coast_token(lexicon->variant->spots[coasts.spots[i]].coast) == span_peek(place)) {
            *spot = coasts.spots[i];
            return true;
        }
    }
    return place.count == 0;
}

static bool take_unit(const Lexicon *lexicon, Span *span, DipUnit *unit)
{
    Span inside = span_take_item(span);
    unit->power = token_power(span_take(&inside));
    unit->type = span_take(&inside) == FLT ? DIP_FLEET : DIP_ARMY;
    return take_place(lexicon, &inside, &unit->spot);
}

static DaideToken read_route(const Lexicon *lexicon, Span seas, DipOrder *order)
{
    if (seas.count > DIP_MAX_ROUTE)
        return FAR;
    order->via_convoy = true;
    while (seas.count)
        order->route[order->route_length++] = token_province(lexicon, span_take(&seas));
    return MBV;
}

static DipOrderKind kind_of(DaideToken action)
{
    switch (action) {
    case HLD:
        return DIP_HOLD;
    case SUP:
        return DIP_SUPPORT_HOLD;
    case CVY:
        return DIP_CONVOY;
    case DSB:
        return DIP_DISBAND;
    case BLD:
        return DIP_BUILD;
    case REM:
        return DIP_REMOVE;
    default:
        return DIP_MOVE;
    }
}

static DipPhaseKind phase_of(DaideToken action)
{
    if (action >= BLD)
        return DIP_ADJUSTMENT;
    return action >= DSB ? DIP_RETREAT : DIP_MOVEMENT;
}

DaideToken read_order(const Lexicon *lexicon, DipPhaseKind kind, Span span, DipOrder *order)
{
    *order = (DipOrder){.kind = DIP_WAIVE, .to = DIP_NONE};
    if (token_is_power(span_peek(span))) {
        order->unit.power = token_power(span_peek(span));
        return kind == DIP_ADJUSTMENT ? MBV : NRS;
    }
    bool real = take_unit(lexicon, &span, &order->unit);
    DaideToken action = span_take(&span);
    order->kind = kind_of(action);
    if (phase_of(action) != kind)
        return NRS;
    if (action == SUP || action == CVY) {
        real &= take_unit(lexicon, &span, &order->target);
        if (span_take(&span) == MTO)
            order->kind = DIP_SUPPORT_MOVE;
    }
    if (!real)
        return action == BLD ? CST : NSU;
    if (span.count && !take_place(lexicon, &span, &order->to))
        return CST;
    return span_take(&span) == VIA ? read_route(lexicon, span_take_item(&span), order) : MBV;
}

DipPowerSet read_powers(Span span)
{
    DipPowerSet powers = 0;
    while (span.count)
        powers |= DIP_POWER_BIT(token_power(span_take(&span)));
    return powers;
}
