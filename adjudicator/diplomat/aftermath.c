#include "adjudicator/diplomat/aftermath.h"

#include "adjudicator/diplomacy/retreat.h"

static int centers_beside(const Atlas *atlas, DipUnit unit)
{
    int count = 0;
    for (int center = 0; center < atlas->center_count; center++)
        count += atlas_steps_to_centers(atlas, unit)[center] == 1;
    return count;
}

/* Supposes that a dislodged unit takes a center if it can, or else stays near as many as it can. */
static void guess_retreat(Aftermath *aftermath, const Atlas *atlas, const DipPosition *after,
                          DipProvince from)
{
    DipSpot options[DIP_MAX_NEIGHBORS];
    DipUnit unit = after->cells[from].dislodged, best = unit;
    int count = dip_retreat_options(after, from, options), highest = -1;
    for (int i = 0; i < count; i++) {
        unit.spot = options[i];
        DipProvince to = dip_province_of(after->variant, unit.spot);
        int worth = centers_beside(atlas, unit);
        if (atlas->center_at[to] != DIP_NONE)
            worth += after->cells[to].owner == unit.power ? 2 : DIP_MAX_NEIGHBORS;
        if (worth > highest) {
            highest = worth;
            best = unit;
        }
    }
    if (count == 0)
        return;
    aftermath->units[aftermath->unit_count++] = best;
    int center = atlas->center_at[dip_province_of(after->variant, best.spot)];
    if (center != DIP_NONE)
        aftermath->holdings[center].occupant = best.power;
}

static void list_units(Aftermath *aftermath, const Atlas *atlas, const DipPosition *after)
{
    DipProvince dislodged[DIP_MAX_PROVINCES + 1];
    int count = 0, retreats = 0;
    for (int at = 0, end = after->variant->province_count; at < end; at++) {
        aftermath->units[count] = after->cells[at].unit;
        count += after->cells[at].unit.type != DIP_NO_UNIT;
        dislodged[retreats] = (DipProvince)at;
        retreats += after->cells[at].dislodged.type != DIP_NO_UNIT;
    }
    aftermath->unit_count = aftermath->first_retreated = count;
    for (int i = 0; i < retreats; i++)
        guess_retreat(aftermath, atlas, after, dislodged[i]);
}

void aftermath_of(Aftermath *aftermath, const Atlas *atlas, const DipPosition *after, bool fall,
                  DipPower power, DipPowerSet trusted)
{
    for (int center = 0; center < atlas->center_count; center++) {
        const DipCell *cell = &after->cells[atlas->centers[center]];
        aftermath->holdings[center] =
            (Holding){cell->owner, (DipPower)(cell->unit.power | -!cell->unit.type)};
    }
    list_units(aftermath, atlas, after);
    size_t bytes = (size_t)(after->variant->power_count + 1) * sizeof(int);
    memset(aftermath->centers, 0, bytes);
    memset(aftermath->claims, 0, bytes);
    for (int center = 0; center < atlas->center_count; center++) {
        Holding *holding = &aftermath->holdings[center];
        DipPower next =
            (DipPower)(holding->occupant == DIP_NONE ? holding->owner : holding->occupant);
        if (fall)
            holding->owner = next;
        aftermath->centers[holding->owner + 1]++;
        aftermath->claims[next + 1]++;
    }
    pressure_measure(&aftermath->pressure, atlas, aftermath->units, aftermath->unit_count, power,
                     trusted);
}
