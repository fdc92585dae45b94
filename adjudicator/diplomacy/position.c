#include "adjudicator/diplomacy/position.h"

#include <stddef.h>

void dip_position_empty(DipPosition *position, const DipVariant *variant, DipPhase phase)
{
    position->variant = variant;
    position->rules = variant->rules;
    position->phase = phase;
    position->winner = position->viewer = DIP_NONE;
    position->is_view = false;
    memset(position->occupiers, 0, sizeof position->occupiers);
    for (int province = 0; province < variant->province_count; province++)
        position->cells[province] = (DipCell){.owner = DIP_NONE, .attacker = DIP_NONE};
}

void dip_position_start(DipPosition *position, const DipVariant *variant)
{
    dip_position_empty(position, variant, variant->start);
    for (int province = 0; province < variant->province_count; province++)
        position->cells[province].owner = variant->provinces[province].owner;
    for (int i = 0; i < variant->unit_count; i++)
        dip_position_put(position, variant->units[i]);
}

void dip_position_copy(DipPosition *to, const DipPosition *from)
{
    size_t cells = (size_t)from->variant->province_count * sizeof(DipCell);
    memmove(to, from, offsetof(DipPosition, cells) + cells);
    if (from->rules.hiding == DIP_FOG)
        memmove(to->occupiers, from->occupiers, sizeof to->occupiers);
}

static bool same_unit(DipUnit a, DipUnit b)
{
    return a.type == b.type && (!a.type || (a.spot == b.spot && a.power == b.power));
}

bool dip_position_equal(const DipPosition *a, const DipPosition *b)
{
    for (int province = 0; province < a->variant->province_count; province++) {
        const DipCell *left = &a->cells[province], *right = &b->cells[province];
        if (!same_unit(left->unit, right->unit) || !same_unit(left->dislodged, right->dislodged) ||
            left->owner != right->owner)
            return false;
    }
    return dip_phase_index(a->phase) == dip_phase_index(b->phase);
}

void dip_position_hide(DipPosition *position, DipProvince province, DipSight sight)
{
    DipCell *cell = &position->cells[province];
    if (sight <= cell->sight)
        return;
    *cell = (DipCell){.owner = cell->owner, .sight = sight & 3U, .attacker = DIP_NONE};
    if (sight == DIP_IN_FOG)
        cell->owner = DIP_NONE;
}

void dip_position_count(const DipPosition *position, DipCounts *counts)
{
    *counts = (DipCounts){0};
    for (int province = 0; province < position->variant->province_count; province++) {
        const DipCell *cell = &position->cells[province];
        if (cell->unit.type)
            counts->units[cell->unit.power]++;
        if (cell->dislodged.type)
            counts->units[cell->dislodged.power]++;
        if (cell->owner != DIP_NONE)
            counts->centers[cell->owner]++;
    }
}
