#include "judge/daide/views.h"

#include "adjudicator/diplomacy/filing.h"
#include "adjudicator/diplomacy/retreat.h"
#include "judge/daide/terms.h"

static Message *begin(DaideToken command)
{
    Message *message = message_new();
    PUT(message, command);
    return message;
}

static void put_places(Message *message, const Lexicon *lexicon, DipSpots spots)
{
    for (int i = 0; i < spots.count; i++)
        put_place(message, lexicon, spots.spots[i]);
}

static void put_all_powers(Message *message, const DipVariant *variant)
{
    PUT(message, BRA);
    for (int power = 0; power < variant->power_count; power++)
        PUT(message, power_token(power));
    PUT(message, KET);
}

/* A group for each power that holds a center, and then one for UNO. */
static void put_holdings(Message *message, const Lexicon *lexicon, const DipPower *holders)
{
    const DipVariant *variant = lexicon->variant;
    for (int i = 0; i <= variant->power_count; i++) {
        int power = i < variant->power_count ? i : DIP_NONE;
        g_autoptr(Message) group = begin(power_token(power));
        for (int province = 0; province < variant->province_count; province++)
            if (variant->provinces[province].center && holders[province] == power)
                PUT(group, lexicon->tokens[province]);
        if (group->len > 1)
            message_add_group(message, message_span(group));
    }
}

static void put_provinces(Message *message, const Lexicon *lexicon, bool centers)
{
    for (int province = 0; province < lexicon->variant->province_count; province++)
        if (lexicon->variant->provinces[province].center == centers)
            PUT(message, lexicon->tokens[province]);
}

static void put_building_sites(Message *message, const Lexicon *lexicon, DipBuildRule builds)
{
    if (builds != DIP_BUILD_HOME) {
        PUT(message, BRA);
        put_all_powers(message, lexicon->variant);
        put_provinces(message, lexicon, true);
        PUT(message, KET);
        return;
    }
    DipPower homes[DAIDE_MOST_PROVINCES] = {0};
    for (int province = 0; province < lexicon->variant->province_count; province++)
        homes[province] = lexicon->variant->provinces[province].home;
    put_holdings(message, lexicon, homes);
}

static void put_moves(Message *message, const Lexicon *lexicon, Span mover, DipSpots moves)
{
    PUT(message, BRA);
    message_add(message, mover);
    put_places(message, lexicon, moves);
    PUT(message, KET);
}

static void put_links(Message *message, const Lexicon *lexicon, int province)
{
    const DipProvinceInfo *info = &lexicon->variant->provinces[province];
    const DipSpotInfo *spots = lexicon->variant->spots;
    PUT(message, BRA, lexicon->tokens[province]);
    if (!info->sea)
        put_moves(message, lexicon, TOKENS(AMY), spots[province].moves[DIP_ARMY]);
    if (info->sea || (info->coastal && !info->coasts.count))
        put_moves(message, lexicon, TOKENS(FLT), spots[province].moves[DIP_FLEET]);
    for (int i = 0; i < info->coasts.count; i++) {
        const DipSpotInfo *coast = &spots[info->coasts.spots[i]];
        put_moves(message, lexicon, TOKENS(BRA, FLT, coast_token(coast->coast), KET),
                  coast->moves[DIP_FLEET]);
    }
    PUT(message, KET);
}

Message *view_map(const Lexicon *lexicon, DipBuildRule builds)
{
    Message *message = begin(MDF);
    put_all_powers(message, lexicon->variant);
    PUT(message, BRA, BRA);
    put_building_sites(message, lexicon, builds);
    PUT(message, KET, BRA);
    put_provinces(message, lexicon, false);
    PUT(message, KET, KET, BRA);
    for (int province = 0; province < lexicon->variant->province_count; province++)
        put_links(message, lexicon, province);
    PUT(message, KET);
    return message;
}

static void put_unit_state(Message *message, const Lexicon *lexicon, const DipPosition *position,
                           DipUnit unit, bool dislodged)
{
    PUT(message, BRA);
    put_unit(message, lexicon, unit);
    if (dislodged) {
        DipSpot options[DIP_MAX_NEIGHBORS];
        int count =
            dip_retreat_options(position, dip_province_of(lexicon->variant, unit.spot), options);
        PUT(message, MRT, BRA);
        put_places(message, lexicon, (DipSpots){count, options});
        PUT(message, KET);
    }
    PUT(message, KET);
}

Message *view_units(const Lexicon *lexicon, const DipPosition *position)
{
    Message *message = begin(NOW);
    put_turn(message, position->phase);
    for (int province = 0; province < lexicon->variant->province_count; province++) {
        const DipCell *cell = &position->cells[province];
        if (cell->unit.type)
            put_unit_state(message, lexicon, position, cell->unit, false);
        if (cell->dislodged.type)
            put_unit_state(message, lexicon, position, cell->dislodged, true);
    }
    return message;
}

Message *view_centers(const Lexicon *lexicon, const DipPosition *position)
{
    DipPower owners[DAIDE_MOST_PROVINCES] = {0};
    for (int province = 0; province < lexicon->variant->province_count; province++)
        owners[province] = position->cells[province].owner;
    Message *message = begin(SCO);
    put_holdings(message, lexicon, owners);
    return message;
}

Message *view_missing(const Lexicon *lexicon, const DipStep *step, DipPower power)
{
    Message *message = begin(MIS);
    DipAdjustment left = dip_adjustments_left(step, power);
    int surplus = left.removals - left.builds - left.unusable;
    if (surplus)
        PUT(message, BRA, token_from_integer(surplus), KET);
    DipUnit units[DIP_MAX_PROVINCES];
    int count = dip_unordered_units(step, power, units);
    for (int i = 0; i < count; i++)
        put_unit_state(message, lexicon, &step->position, units[i],
                       step->position.phase.kind == DIP_RETREAT);
    return message;
}

static DaideToken result_token(DipResult result)
{
    if (dip_result_is_bounce(result) || result == DIP_COLLIDED)
        return BNC;
    if (result == DIP_NO_CONVOY || result == DIP_VOID)
        return NSO;
    if (dip_result_is_no_convoy(result))
        return DSR;
    return result == DIP_CUT ? CUT : SUC;
}

static Message *view_result(const Lexicon *lexicon, const DipPosition *position,
                            const DipOutcome *outcome)
{
    DipOrderKind kind = outcome->order.kind;
    bool dislodged = position->phase.kind == DIP_MOVEMENT && outcome->dislodged_by != DIP_NONE;
    Message *message = begin(ORD);
    put_turn(message, position->phase);
    put_order(message, lexicon, position, &outcome->order);
    PUT(message, BRA);
    if (!dislodged || (kind != DIP_HOLD && kind != DIP_CONVOY))
        PUT(message, result_token(outcome->result));
    if (dislodged)
        PUT(message, RET);
    PUT(message, KET);
    return message;
}

GPtrArray *view_results(const Lexicon *lexicon, const DipStep *played)
{
    GPtrArray *messages = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < played->outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(played->outcomes, DipOutcome, i);
        bool lost_builds = outcome->result == DIP_UNUSABLE || outcome->result == DIP_PENDING;
        for (int copies = lost_builds ? outcome->count : 1; copies > 0; copies--)
            g_ptr_array_add(messages, view_result(lexicon, &played->position, outcome));
    }
    return messages;
}
