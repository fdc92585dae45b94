#include "adjudicator/diplomacy/advance.h"

#include "adjudicator/diplomacy/adjustment.h"
#include "adjudicator/diplomacy/movement.h"
#include "adjudicator/diplomacy/retreat.h"
#include "adjudicator/diplomacy/sight.h"

static void capture_centers(DipPosition *position)
{
    for (int province = 0; province < position->variant->province_count; province++) {
        DipCell *cell = &position->cells[province];
        if (cell->unit.type && position->variant->provinces[province].center)
            cell->owner = cell->unit.power;
    }
}

static void judge_victory(DipPosition *position, const DipCounts *counts)
{
    DipPower leader = 0;
    bool tied = false;
    for (DipPower power = 1; power < position->variant->power_count; power++)
        if (counts->centers[power] >= counts->centers[leader]) {
            tied = counts->centers[power] == counts->centers[leader];
            leader = power;
        }
    if (counts->centers[leader] < position->rules.centers_to_win)
        return;
    if (tied)
        position->rules.centers_to_win = counts->centers[leader] + 1;
    else
        position->winner = leader;
}

static bool anyone_adjusts(const DipPosition *position, const DipCounts *counts)
{
    for (DipPower power = 0; power < position->variant->power_count; power++) {
        int surplus = counts->centers[power] - counts->units[power];
        if (surplus < 0 || (surplus > 0 && dip_adjustment(position, power).builds))
            return true;
    }
    return false;
}

static void end_fall(DipPosition *position)
{
    DipCounts counts;
    capture_centers(position);
    dip_position_count(position, &counts);
    judge_victory(position, &counts);
    if (!anyone_adjusts(position, &counts))
        position->phase = dip_phase_next(position->phase);
}

static void skip_empty_retreats(DipPosition *position)
{
    int count = position->variant->province_count;
    for (int province = 0; province < count; province++)
        if (position->cells[province].dislodged.type)
            return;
    for (int province = 0; province < count; province++)
        position->cells[province].standoff = false;
    position->phase = dip_phase_next(position->phase);
}

/* Help for a unit that its giver could not see is void, unless such a unit was there. */
static void find_target(const DipPosition *before, DipOutcome *help)
{
    DipOrder *order = &help->order;
    DipUnit target = before->cells[dip_province_of(before->variant, order->target.spot)].unit;
    if (!target.type || (order->kind == DIP_CONVOY && target.type != DIP_ARMY)) {
        help->result = DIP_VOID;
        help->other = DIP_NONE;
    }
    if (target.type)
        order->target = target;
}

static size_t resolve(const DipPosition *before, const DipOrder *orders, size_t count,
                      DipPosition *after, DipOutcome *outcomes)
{
    if (before->phase.kind == DIP_ADJUSTMENT)
        return dip_resolve_adjustments(before, orders, count, after, outcomes);
    size_t made;
    if (before->phase.kind == DIP_RETREAT) {
        made = dip_resolve_retreats(before, orders, count, after, outcomes);
    } else {
        made = dip_resolve_movement(before, orders, count, after, outcomes);
        skip_empty_retreats(after);
    }
    if (after->phase.kind == DIP_ADJUSTMENT)
        end_fall(after);
    return made;
}

size_t dip_advance(const DipPosition *before, const DipOrder *orders, size_t count,
                   DipPosition *after, DipOutcome *outcomes)
{
    if (!before->rules.hiding)
        return resolve(before, orders, count, after, outcomes);
    DipPosition start;
    dip_position_copy(&start, before);
    dip_note_occupiers(&start);
    size_t made = resolve(&start, orders, count, after, outcomes);
    dip_note_occupiers(after);
    for (size_t i = 0; i < made; i++)
        if (dip_order_helps(&outcomes[i].order))
            find_target(before, &outcomes[i]);
    return made;
}

bool dip_centers_changed_hands(const DipPosition *before, const DipPosition *after)
{
    return before->phase.season == DIP_FALL && before->phase.kind != DIP_ADJUSTMENT &&
           after->phase.kind != DIP_RETREAT;
}

static DipPowerSet powers_to_adjust(const DipPosition *position)
{
    DipCounts counts;
    dip_position_count(position, &counts);
    DipPowerSet powers = 0;
    for (DipPower power = 0; power < position->variant->power_count; power++) {
        DipAdjustment due = dip_adjustment(position, power);
        if (counts.centers[power] && (due.builds || due.removals))
            powers |= DIP_POWER_BIT(power);
    }
    return powers;
}

DipPowerSet dip_powers_to_order(const DipPosition *position)
{
    if (position->phase.kind == DIP_ADJUSTMENT)
        return powers_to_adjust(position);
    DipPowerSet powers = 0;
    for (DipProvince province = 0; province < position->variant->province_count; province++) {
        const DipCell *cell = &position->cells[province];
        DipUnit unit = position->phase.kind == DIP_RETREAT ? cell->dislodged : cell->unit;
        if (unit.type && !dip_is_frozen(position, province))
            powers |= DIP_POWER_BIT(unit.power);
    }
    return powers;
}

DipPowerSet dip_minor_winners(const DipPosition *position)
{
    DipCounts counts;
    dip_position_count(position, &counts);
    DipPowerSet winners = 0;
    int target = position->rules.minor_victory;
    for (DipPower power = 0; target > 0 && power < position->variant->power_count; power++)
        if (position->variant->powers[power].minor && counts.centers[power] >= target)
            winners |= DIP_POWER_BIT(power);
    return winners;
}
