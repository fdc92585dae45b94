#include "tests/support/random_orders.h"

#include "adjudicator/diplomacy/adjustment.h"
#include "adjudicator/diplomacy/convoy.h"

static DipSpot any_of(DipSpots spots, DipSpot otherwise, Rng *rng)
{
    if (!spots.count)
        return otherwise;
    return spots.spots[rng_below(rng, spots.count)];
}

static DipUnit any_unit(const DipVariant *variant, DipProvince province, int power, Rng *rng)
{
    DipUnit fleet = {any_of(variant->provinces[province].coasts, province, rng), (DipPower)power,
                     DIP_FLEET};
    bool floats = variant->provinces[province].sea ||
                  (dip_can_stand(variant, DIP_FLEET, fleet.spot) && rng_below(rng, 2));
    return floats ? fleet : (DipUnit){province, (DipPower)power, DIP_ARMY};
}

void random_position(DipPosition *position, const DipVariant *variant, int powers, int percent,
                     Rng *rng)
{
    dip_position_empty(position, variant,
                       (DipPhase){1901, (DipSeason)rng_below(rng, 2), DIP_MOVEMENT});
    for (DipProvince province = 0; province < variant->province_count; province++) {
        int power = rng_below(rng, MIN(powers, variant->power_count));
        if (rng_below(rng, 100) < percent)
            dip_position_put(position, any_unit(variant, province, power, rng));
        if (variant->provinces[province].center)
            position->cells[province].owner = (DipPower)power;
    }
}

static DipOrder any_move(const DipPosition *position, DipUnit unit, Rng *rng)
{
    DipOrder order = {.kind = DIP_MOVE, .unit = unit};
    DipProvince reach[DIP_MAX_PROVINCES];
    DipSpots moves = dip_moves(position->variant, unit);
    if (unit.type == DIP_ARMY && position->phase.kind == DIP_MOVEMENT && !rng_below(rng, 4)) {
        int count = dip_convoy_reach(position, unit.spot, reach);
        moves = count ? (DipSpots){count, reach} : moves;
        order.via_convoy = count && rng_below(rng, 2);
    }
    order.to = any_of(moves, unit.spot, rng);
    return order;
}

/* Turns a hold into help for the first of the other orders, from a random one on, that it can. */
static void lend_help(const DipPosition *position, DipOrder *orders, int count, int index, Rng *rng)
{
    int first = rng_below(rng, count);
    bool convoys = rng_below(rng, 2);
    for (int i = 0; i < 2 * count; i++) {
        const DipOrder *other = &orders[(first + i) % count];
        DipOrder help = {.unit = orders[index].unit, .target = other->unit, .to = other->to};
        help.kind = convoys && i < count      ? DIP_CONVOY
                    : other->kind == DIP_MOVE ? DIP_SUPPORT_MOVE
                                              : DIP_SUPPORT_HOLD;
        if ((help.kind != DIP_CONVOY || other->kind == DIP_MOVE) &&
            dip_order_check(position, &help, NULL)) {
            orders[index] = help;
            return;
        }
    }
}

static DipOrder any_order(const DipPosition *position, DipProvince province, Rng *rng)
{
    const DipCell *cell = &position->cells[province];
    if (position->phase.kind == DIP_RETREAT)
        return any_move(position, cell->dislodged, rng);
    if (position->phase.kind == DIP_MOVEMENT)
        return rng_below(rng, 100) < 55 ? any_move(position, cell->unit, rng)
                                        : (DipOrder){.kind = DIP_HOLD, .unit = cell->unit};
    if (cell->unit.type)
        return (DipOrder){.kind = DIP_REMOVE, .unit = cell->unit};
    return (DipOrder){.kind = rng_below(rng, 8) ? DIP_BUILD : DIP_WAIVE,
                      .unit = any_unit(position->variant, province, cell->owner, rng)};
}

static bool could_order(const DipPosition *position, const DipCell *cell)
{
    if (position->phase.kind == DIP_RETREAT)
        return cell->dislodged.type;
    return cell->unit.type || (position->phase.kind == DIP_ADJUSTMENT && cell->owner != DIP_NONE);
}

size_t random_orders(const DipPosition *position, Rng *rng, DipOrder *orders)
{
    int count = 0;
    for (DipProvince province = 0; province < position->variant->province_count; province++) {
        if (!could_order(position, &position->cells[province]) || !rng_below(rng, 20))
            continue;
        orders[count] = any_order(position, province, rng);
        count += dip_order_check(position, &orders[count], NULL) &&
                 (position->phase.kind != DIP_ADJUSTMENT ||
                  dip_adjustment_counts(position, orders, (size_t)count, &orders[count], NULL));
    }
    for (int i = 0; i < count; i++)
        if (orders[i].kind == DIP_HOLD && rng_below(rng, 8))
            lend_help(position, orders, count, i, rng);
    return (size_t)count;
}
