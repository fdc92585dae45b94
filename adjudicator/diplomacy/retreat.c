#include "adjudicator/diplomacy/retreat.h"

bool dip_retreat_is_open(const DipPosition *position, DipProvince from, DipSpot to, DipRefusal *why)
{
    DipProvince province = dip_province_of(position->variant, to);
    const DipCell *origin = &position->cells[from], *cell = &position->cells[province];
    if (dip_crosses_weakly(position->variant, origin->dislodged, province))
        return dip_refuse(why, DIP_WEAK_CROSSING, from, province);
    /* A blind power's view lacks the unit that has dislodged its own. */
    bool is_taken = cell->unit.type || (position->is_view && cell->dislodged.type);
    DipRefusalCode code = is_taken                            ? DIP_OCCUPIED
                          : origin->attacker == province      ? DIP_ATTACKERS_PLACE
                          : cell->standoff                    ? DIP_STANDOFF
                          : dip_is_frozen(position, province) ? DIP_FROZEN
                                                              : DIP_ACCEPTED;
    return code == DIP_ACCEPTED || dip_refuse(why, code, province, DIP_NONE);
}

int dip_retreat_options(const DipPosition *position, DipProvince province,
                        DipSpot options[DIP_MAX_NEIGHBORS])
{
    DipSpots moves = dip_moves(position->variant, position->cells[province].dislodged);
    int count = 0;
    for (int i = 0; i < moves.count; i++)
        if (dip_retreat_is_open(position, province, moves.spots[i], NULL))
            options[count++] = moves.spots[i];
    return count;
}

/* Where units are hidden, a power may order a retreat that it cannot see to be closed. */
static bool is_under_way(const DipPosition *before, const DipOrder *order, DipProvince from)
{
    return order && order->kind == DIP_MOVE &&
           (!before->rules.hiding || dip_retreat_is_open(before, from, order->to, NULL));
}

/* Where another unit that is bound for the same province retreats from, or DIP_NONE. */
static DipProvince find_rival(const DipPosition *before, const DipOrder *const *order_of,
                              DipProvince from)
{
    const DipVariant *variant = before->variant;
    DipProvince to = dip_province_of(variant, order_of[from]->to);
    DipSpots borders = variant->provinces[to].borders;
    for (int i = 0; i < borders.count; i++) {
        const DipOrder *order = order_of[borders.spots[i]];
        if (borders.spots[i] != from && is_under_way(before, order, borders.spots[i]) &&
            dip_province_of(variant, order->to) == to)
            return borders.spots[i];
    }
    return DIP_NONE;
}

static DipOutcome retreat(const DipPosition *before, const DipOrder *const *order_of,
                          DipProvince from)
{
    DipOutcome outcome = dip_outcome_of(order_of[from], DIP_DISBAND, before->cells[from].dislodged);
    bool under_way = is_under_way(before, order_of[from], from);
    if (under_way)
        outcome.other = find_rival(before, order_of, from);
    if (outcome.order.kind == DIP_MOVE && (!under_way || outcome.other != DIP_NONE))
        outcome.result = DIP_COLLIDED;
    outcome.destroyed = outcome.order.kind != DIP_MOVE || outcome.result == DIP_COLLIDED;
    return outcome;
}

size_t dip_resolve_retreats(const DipPosition *before, const DipOrder *orders, size_t count,
                            DipPosition *after, DipOutcome *outcomes)
{
    const DipVariant *variant = before->variant;
    const DipOrder *order_of[DIP_MAX_PROVINCES];
    memset(order_of, 0, (size_t)variant->province_count * sizeof *order_of);
    for (size_t i = 0; i < count; i++)
        order_of[dip_province_of(variant, orders[i].unit.spot)] = &orders[i];

    dip_position_copy(after, before);
    after->phase = dip_phase_next(before->phase);
    size_t made = 0;
    for (DipProvince from = 0; from < variant->province_count; from++) {
        DipCell *cell = &after->cells[from];
        DipUnit unit = cell->dislodged;
        *cell = (DipCell){
            .unit = cell->unit, .owner = cell->owner, .sight = cell->sight, .attacker = DIP_NONE};
        if (!unit.type)
            continue;
        DipOutcome outcome = retreat(before, order_of, from);
        if (!outcome.destroyed)
            dip_position_put(after, (DipUnit){outcome.order.to, unit.power, unit.type});
        if (outcomes)
            outcomes[made++] = outcome;
    }
    return made;
}
