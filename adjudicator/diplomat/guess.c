#include "adjudicator/diplomat/guess.h"

#include "adjudicator/diplomacy/sight.h"
#include "adjudicator/diplomacy/supposition.h"

/* For each province, the power other than `except` that starts with the nearest center. */
static void find_nearest(const DipVariant *variant, DipPower except,
                         DipPower nearest[DIP_MAX_PROVINCES])
{
    DipProvince queue[DIP_MAX_PROVINCES];
    int count = 0;
    for (DipProvince province = 0; province < variant->province_count; province++) {
        DipPower owner = variant->provinces[province].owner;
        nearest[province] = (DipPower)(owner == except ? DIP_NONE : owner);
        if (nearest[province] != DIP_NONE)
            queue[count++] = province;
    }
    for (int done = 0; done < count; done++) {
        DipSpots borders = variant->provinces[queue[done]].borders;
        for (int i = 0; i < borders.count; i++)
            if (nearest[borders.spots[i]] == DIP_NONE) {
                nearest[borders.spots[i]] = nearest[queue[done]];
                queue[count++] = borders.spots[i];
            }
    }
}

/* After the first year, a rival has the neutral centers near him, and any that the viewer lost. */
static void guess_owners(const DipPosition *seen, const DipPower *nearest_rival, DipPosition *guess)
{
    const DipVariant *variant = seen->variant;
    DipPower nearest[DIP_MAX_PROVINCES];
    find_nearest(variant, DIP_NONE, nearest);
    for (DipProvince province = 0; province < variant->province_count; province++) {
        DipPower owner = variant->provinces[province].owner;
        if (!variant->provinces[province].center || dip_knows_owner(seen, province))
            continue;
        if (owner == seen->viewer)
            owner = nearest_rival[province];
        else if (owner == DIP_NONE && seen->phase.year > variant->start.year &&
                 nearest[province] != seen->viewer)
            owner = nearest[province];
        guess->cells[province].owner = owner;
    }
}

static void put_any_unit(DipPosition *guess, DipProvince province, DipPower power, Rng *rng)
{
    DipUnit units[DIP_MOST_SUPPOSED_UNITS];
    int count = dip_suppose_units(guess->variant, province, units);
    if (!count || power == DIP_NONE)
        return;
    DipUnit unit = units[rng_below(rng, count)];
    unit.power = power;
    dip_position_put(guess, unit);
}

/* A rival has a unit for each center. One that is not in sight is on its center or beside it. */
static void scatter_units(const DipPosition *seen, Rng *rng, DipPosition *guess)
{
    DipCounts counts;
    dip_position_count(guess, &counts);
    for (DipProvince center = 0; center < seen->variant->province_count; center++) {
        DipPower owner = guess->cells[center].owner;
        if (owner == DIP_NONE || owner == seen->viewer ||
            counts.units[owner] >= counts.centers[owner])
            continue;
        DipSpots borders = seen->variant->provinces[center].borders;
        DipProvince place = center;
        if (borders.count && rng_below(rng, 2))
            place = borders.spots[rng_below(rng, borders.count)];
        if (!dip_is_unseen(guess, place) || guess->cells[place].owner == seen->viewer)
            place = center;
        if (dip_is_unseen(guess, place)) {
            put_any_unit(guess, place, owner, rng);
            counts.units[owner]++;
        }
    }
}

static void place_first_units(DipPosition *guess)
{
    const DipVariant *variant = guess->variant;
    for (int i = 0; i < variant->unit_count; i++)
        if (variant->units[i].power != guess->viewer &&
            dip_is_unseen(guess, dip_province_of(variant, variant->units[i].spot)))
            dip_position_put(guess, variant->units[i]);
}

void dip_guess_position(const DipPosition *seen, Rng *rng, DipPosition *guess)
{
    const DipVariant *variant = seen->variant;
    DipPower nearest_rival[DIP_MAX_PROVINCES];
    find_nearest(variant, seen->viewer, nearest_rival);
    dip_position_copy(guess, seen);
    guess_owners(seen, nearest_rival, guess);
    /* In retreats a unit that is only guessed at would close a way that may be open. */
    if (dip_phase_index(seen->phase) == dip_phase_index(variant->start))
        place_first_units(guess);
    else if (seen->phase.kind != DIP_RETREAT)
        scatter_units(seen, rng, guess);
    for (DipProvince province = 0; province < variant->province_count; province++) {
        DipCell *cell = &guess->cells[province];
        if (cell->dislodged.type && !cell->unit.type)
            put_any_unit(guess, province, nearest_rival[province], rng);
        cell->sight = DIP_IN_SIGHT;
    }
    guess->is_view = false;
    guess->rules.hiding = DIP_NOTHING_HIDDEN;
}
