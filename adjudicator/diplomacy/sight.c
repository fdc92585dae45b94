#include "adjudicator/diplomacy/sight.h"

static bool is_of(DipUnit unit, DipPower power)
{
    return unit.type && unit.power == power;
}

static bool has_unit_of(const DipCell *cell, DipPower power)
{
    return is_of(cell->unit, power) || is_of(cell->dislodged, power);
}

/* A unit or a center looks into every neighbor, by land or sea. */
static bool is_lookout(const DipPosition *position, DipProvince province, DipPower viewer)
{
    const DipCell *cell = &position->cells[province];
    return cell->owner == viewer || has_unit_of(cell, viewer);
}

/* A province with no center is held by whoever stood there last, or else by its homeland. */
static DipPower holder_of(const DipPosition *position, DipProvince province)
{
    const DipProvinceInfo *info = &position->variant->provinces[province];
    if (info->center)
        return position->cells[province].owner;
    DipPower occupier = dip_last_occupier(position, province);
    return (DipPower)(occupier == DIP_NONE ? info->homeland : occupier);
}

static bool shows_through_fog(const DipPosition *position, DipProvince province, DipPower viewer)
{
    if (viewer == DIP_NONE)
        return false;
    DipSpots borders = position->variant->provinces[province].borders;
    for (int i = 0; i < borders.count; i++)
        if (is_lookout(position, borders.spots[i], viewer))
            return true;
    return is_lookout(position, province, viewer) || holder_of(position, province) == viewer;
}

/* A blind power does not see even the unit that has taken the place of its own. */
static void blind(DipPosition *seen, DipProvince province)
{
    DipCell *cell = &seen->cells[province];
    bool knows_owner = seen->rules.hiding == DIP_BLIND_WITH_CENTERS ||
                       (cell->owner != DIP_NONE && cell->owner == seen->viewer);
    if (!has_unit_of(cell, seen->viewer)) {
        dip_position_hide(seen, province, knows_owner ? DIP_OWNER_IN_SIGHT : DIP_IN_FOG);
        return;
    }
    DipCell own = {.owner = DIP_NONE, .attacker = DIP_NONE};
    if (knows_owner)
        own.owner = cell->owner;
    if (is_of(cell->unit, seen->viewer))
        own.unit = cell->unit;
    else
        own.dislodged = cell->dislodged;
    *cell = own;
}

void dip_see_position(const DipPosition *position, DipPower viewer, DipPosition *seen)
{
    dip_position_copy(seen, position);
    if (!position->rules.hiding || position->is_view)
        return;
    seen->is_view = true;
    seen->viewer = viewer;
    memset(seen->occupiers, 0, sizeof seen->occupiers);
    for (DipProvince province = 0; province < position->variant->province_count; province++) {
        if (position->rules.hiding != DIP_FOG)
            blind(seen, province);
        else if (!shows_through_fog(position, province, viewer))
            dip_position_hide(seen, province, DIP_IN_FOG);
    }
}

bool dip_watches(const DipPosition *seen, DipProvince province)
{
    return !seen->is_view ||
           (seen->rules.hiding == DIP_FOG && seen->cells[province].sight == DIP_IN_SIGHT);
}

bool dip_knows_owner(const DipPosition *seen, DipProvince center)
{
    if (seen->is_view && seen->rules.hiding == DIP_BLIND)
        return seen->cells[center].owner != DIP_NONE;
    return seen->cells[center].sight != DIP_IN_FOG;
}

bool dip_knows_centers(const DipPosition *seen, DipPower power)
{
    return dip_knows_power(seen, power) || seen->rules.hiding == DIP_BLIND_WITH_CENTERS;
}

void dip_note_occupiers(DipPosition *position)
{
    if (position->rules.hiding != DIP_FOG || position->is_view)
        return;
    for (DipProvince province = 0; province < position->variant->province_count; province++) {
        DipUnit unit = position->cells[province].unit;
        if (unit.type && !position->variant->provinces[province].center)
            dip_set_last_occupier(position, province, unit.power);
    }
}

static const char *const hiding_names[] = {[DIP_NOTHING_HIDDEN] = "none",
                                           [DIP_FOG] = "fog",
                                           [DIP_BLIND] = "blind",
                                           [DIP_BLIND_WITH_CENTERS] = "blind-with-centers"};

const char *dip_hiding_name(DipHiding hiding)
{
    return hiding_names[hiding];
}

bool dip_hiding_parse(const char *name, DipHiding *hiding)
{
    for (DipHiding each = 0; each < G_N_ELEMENTS(hiding_names); each++)
        if (g_ascii_strcasecmp(name, hiding_names[each]) == 0) {
            *hiding = each;
            return true;
        }
    return false;
}
