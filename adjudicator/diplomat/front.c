#include "adjudicator/diplomat/front.h"

#include "adjudicator/diplomacy/convoy.h"

enum { CENTER_WORTH = 100, UNIT_WORTH = 20, GROUND_WORTH = 8, APPROACH_WORTH = 4 };

typedef struct {
    const DipPosition *position;
    Force leader;
    int gate_at[DIP_MAX_PROVINCES];
} Field;

/* Whether an army that does not border `aim` could be landed in `at` by fleets that do not. */
static bool can_land(const Field *field, DipProvince at, DipProvince aim)
{
    const DipPosition *position = field->position;
    const Force *leader = &field->leader;
    bool spare[DIP_MAX_PROVINCES] = {0}, any = false;
    for (int i = 0; position->variant->provinces[at].coastal && i < leader->count; i++) {
        DipProvince sea = unit_province(position, leader->units[i]);
        spare[sea] =
            dip_can_convoy(position, sea) && !dip_borders(position->variant, leader->units[i], aim);
        any |= spare[sea] && dip_borders(position->variant, leader->units[i], at);
    }
    for (int i = 0; any && i < leader->count; i++) {
        DipUnit army = leader->units[i];
        if (army.type == DIP_ARMY && !dip_borders(position->variant, army, aim) &&
            dip_convoy_chain(position, army.spot, at, spare, NULL))
            return true;
    }
    return false;
}

/* A unit that borders the gate gains nothing by cutting, since its own support is then lost. On a
 * huge board two units may share a bit. */
static uint64_t find_cutters(const Field *field, DipProvince supporter, DipProvince gate)
{
    const DipVariant *variant = field->position->variant;
    uint64_t cutters = can_land(field, supporter, gate) ? UINT64_MAX : 0;
    for (int i = 0; i < field->leader.count; i++)
        if (dip_borders(variant, field->leader.units[i], supporter) &&
            !dip_borders(variant, field->leader.units[i], gate))
            cutters |= (uint64_t)1 << i % 64;
    return cutters;
}

static bool is_prize(const Field *field, DipProvince at)
{
    const DipCell *cell = &field->position->cells[at];
    return field->position->variant->provinces[at].center &&
           (cell->owner != field->leader.power || cell->unit.type) &&
           field->leader.index[at] == DIP_NONE;
}

static Gate gate_of(const Field *field, DipProvince at)
{
    const DipVariant *variant = field->position->variant;
    bool occupied = field->position->cells[at].unit.type, prize = is_prize(field, at);
    Gate gate = {.province = at,
                 .worth = prize * CENTER_WORTH + (occupied ? UNIT_WORTH : GROUND_WORTH),
                 .vital = prize || occupied,
                 .holder = DIP_NONE};
    if (field->leader.index[at] != DIP_NONE || dip_is_frozen(field->position, at))
        return gate;
    for (int i = 0; i < field->leader.count; i++)
        gate.threat += dip_borders(variant, field->leader.units[i], at);
    gate.threat += can_land(field, at, at);
    DipSpots borders = variant->provinces[at].borders;
    for (int i = 0; i < borders.count; i++)
        gate.worth += APPROACH_WORTH * is_prize(field, borders.spots[i]);
    return gate;
}

static void enlist(Front *front, const Field *field, DipUnit unit)
{
    const DipPosition *position = field->position;
    DipProvince at = unit_province(position, unit);
    Defender defender = {unit, (int)front->duties->len, 0};
    DipSpots moves = dip_moves(position->variant, unit);
    for (int i = 0; i < moves.count; i++) {
        DipProvince to = dip_province_of(position->variant, moves.spots[i]);
        if (field->gate_at[to] == DIP_NONE || !unit_can_support(position, unit, to))
            continue;
        Duty duties[] = {{field->gate_at[to], moves.spots[i], 0},
                         {field->gate_at[to], DIP_NONE, find_cutters(field, at, to)}};
        g_array_append_vals(front->duties, duties, G_N_ELEMENTS(duties));
        defender.count += (int)G_N_ELEMENTS(duties);
    }
    if (field->gate_at[at] != DIP_NONE)
        front->gates[field->gate_at[at]].holder = front->defender_count;
    if (defender.count || field->gate_at[at] != DIP_NONE)
        front->defenders[front->defender_count++] = defender;
}

Front *front_new(const DipPosition *position, DipPower leader)
{
    Front *front = g_new0(Front, 1);
    front->duties = g_array_new(FALSE, FALSE, sizeof(Duty));
    Field field = {.position = position};
    force_muster(&field.leader, position, leader);
    for (DipProvince at = 0; at < position->variant->province_count; at++) {
        Gate gate = gate_of(&field, at);
        field.gate_at[at] = gate.threat ? front->gate_count : DIP_NONE;
        if (gate.threat)
            front->gates[front->gate_count++] = gate;
    }
    for (DipProvince at = 0; at < position->variant->province_count; at++) {
        DipUnit unit = position->cells[at].unit;
        if (unit.type && unit.power != leader && !dip_is_frozen(position, at))
            enlist(front, &field, unit);
    }
    return front;
}

void front_free(Front *front)
{
    g_array_unref(front->duties);
    g_free(front);
}
