#include "adjudicator/diplomacy/adjustment.h"

#include "adjudicator/diplomacy/sight.h"

enum { NO_WAY = DIP_MAX_PROVINCES }; /* more steps than any path has */

static bool owns_a_home(const DipPosition *position, DipPower power)
{
    for (int province = 0; province < position->variant->province_count; province++)
        if (position->cells[province].owner == power &&
            position->variant->provinces[province].home == power)
            return true;
    return false;
}

bool dip_can_build_in(const DipPosition *position, DipPower power, DipProvince province,
                      DipRefusal *why)
{
    const DipProvinceInfo *info = &position->variant->provinces[province];
    const DipCell *cell = &position->cells[province];
    DipBuildRule rule = position->rules.builds;
    if (!info->center)
        return dip_refuse(why, DIP_NOT_A_CENTER, province, DIP_NONE);
    if (rule == DIP_BUILD_HOME && info->home != power)
        return dip_refuse(why, DIP_NOT_HOME, province, DIP_NONE);
    if (cell->owner != power)
        return dip_refuse(why, DIP_NOT_OWNED, province, DIP_NONE);
    if (cell->unit.type)
        return dip_refuse(why, DIP_OCCUPIED, province, DIP_NONE);
    return rule != DIP_BUILD_ANYWHERE_WITH_HOME || owns_a_home(position, power) ||
           dip_refuse(why, DIP_NO_HOME_LEFT, DIP_NONE, DIP_NONE);
}

static bool holds_unit_of(const DipPosition *position, DipProvince province, DipPower power)
{
    return position->cells[province].unit.type && position->cells[province].unit.power == power;
}

DipAdjustment dip_adjustment(const DipPosition *position, DipPower power)
{
    if (!dip_knows_power(position, power))
        return (DipAdjustment){0};
    int surplus = 0, sites = 0;
    for (DipProvince province = 0; province < position->variant->province_count; province++) {
        const DipCell *cell = &position->cells[province];
        surplus -= holds_unit_of(position, province, power);
        surplus -= cell->dislodged.type && cell->dislodged.power == power;
        if (cell->owner == power) {
            surplus++;
            sites += dip_can_build_in(position, power, province, NULL);
        }
    }
    int due = MAX(surplus, 0), builds = MIN(due, sites);
    return (DipAdjustment){builds, due - builds, MAX(-surplus, 0)};
}

static int orders_due(DipAdjustment due)
{
    return due.builds + due.unusable + due.removals;
}

bool dip_adjustment_counts(const DipPosition *position, const DipOrder *earlier, size_t count,
                           const DipOrder *order, DipRefusal *why)
{
    const DipVariant *variant = position->variant;
    int room = orders_due(dip_adjustment(position, order->unit.power));
    for (const DipOrder *other = earlier; count--; other++) {
        if (other->unit.power != order->unit.power)
            continue;
        room--;
        if (order->kind == DIP_WAIVE || other->kind == DIP_WAIVE)
            continue;
        DipProvince province = dip_province_of(variant, order->unit.spot);
        if (province == dip_province_of(variant, other->unit.spot))
            return dip_refuse(why, DIP_REPEATED, province, DIP_NONE);
    }
    return room > 0 || dip_refuse(why, DIP_TOO_MANY, DIP_NONE, DIP_NONE);
}

/* One power's adjustments, as they are made. */
typedef struct {
    DipPosition *position;
    DipPower power;
    DipOutcome *outcomes; /* or NULL */
    size_t made;
} Winter;

static void report(Winter *winter, DipOutcome outcome)
{
    outcome.destroyed = outcome.order.kind == DIP_REMOVE;
    if (winter->outcomes)
        winter->outcomes[winter->made++] = outcome;
}

/* False if an earlier order has already dealt with the province. */
static bool carry_out(Winter *winter, const DipOrder *order)
{
    if (order->kind != DIP_WAIVE) {
        DipProvince province = dip_province_of(winter->position->variant, order->unit.spot);
        DipUnit *unit = &winter->position->cells[province].unit;
        bool builds = order->kind == DIP_BUILD;
        if (builds == (unit->type != DIP_NO_UNIT))
            return false;
        *unit = builds ? order->unit : (DipUnit){0};
    }
    DipOutcome outcome = dip_outcome_of(order, order->kind, order->unit);
    outcome.count = order->kind == DIP_WAIVE;
    report(winter, outcome);
    return true;
}

static void lose_builds(Winter *winter, DipResult result, int count)
{
    DipOutcome outcome = dip_outcome_of(NULL, DIP_WAIVE, (DipUnit){.power = winter->power});
    outcome.result = result;
    outcome.count = count;
    if (count)
        report(winter, outcome);
}

static void measure_steps(const DipPosition *position, DipPower power, int steps[DIP_MAX_PROVINCES])
{
    DipProvince queue[DIP_MAX_PROVINCES];
    int count = 0;
    for (DipProvince province = 0; province < position->variant->province_count; province++) {
        steps[province] = position->cells[province].owner == power ? 0 : NO_WAY;
        if (!steps[province])
            queue[count++] = province;
    }
    for (int done = 0; done < count; done++) {
        DipSpots borders = position->variant->provinces[queue[done]].borders;
        for (int i = 0; i < borders.count; i++)
            if (steps[borders.spots[i]] == NO_WAY) {
                steps[borders.spots[i]] = steps[queue[done]] + 1;
                queue[count++] = borders.spots[i];
            }
    }
}

static bool goes_before(const DipPosition *position, const int *steps, DipProvince a, DipProvince b)
{
    if (steps[a] != steps[b])
        return steps[a] > steps[b];
    if (position->cells[a].unit.type != position->cells[b].unit.type)
        return position->cells[a].unit.type == DIP_FLEET;
    const DipProvinceInfo *provinces = position->variant->provinces;
    return g_ascii_strcasecmp(provinces[a].name, provinces[b].name) < 0;
}

static void remove_by_default(Winter *winter, int count)
{
    DipPosition *position = winter->position;
    int steps[DIP_MAX_PROVINCES] = {0};
    measure_steps(position, winter->power, steps);
    while (count--) {
        DipProvince first = 0;
        while (!holds_unit_of(position, first, winter->power))
            first++;
        for (DipProvince each = first; each < position->variant->province_count; each++)
            if (holds_unit_of(position, each, winter->power) &&
                goes_before(position, steps, each, first))
                first = each;
        DipOutcome outcome = dip_outcome_of(NULL, DIP_REMOVE, position->cells[first].unit);
        outcome.count = steps[first] == NO_WAY ? DIP_NONE : steps[first];
        position->cells[first].unit = (DipUnit){0};
        report(winter, outcome);
    }
}

static void adjust(Winter *winter, const DipOrder *orders, size_t count)
{
    DipAdjustment due = dip_adjustment(winter->position, winter->power);
    int left = orders_due(due);
    for (size_t i = 0; i < count && left; i++)
        if (orders[i].unit.power == winter->power)
            left -= carry_out(winter, &orders[i]);
    if (left && due.removals) {
        remove_by_default(winter, left);
    } else if (left) {
        lose_builds(winter, DIP_UNUSABLE, MIN(left, due.unusable));
        lose_builds(winter, DIP_PENDING, MAX(left - due.unusable, 0));
    }
}

size_t dip_resolve_adjustments(const DipPosition *before, const DipOrder *orders, size_t count,
                               DipPosition *after, DipOutcome *outcomes)
{
    dip_position_copy(after, before);
    Winter winter = {.position = after, .outcomes = outcomes};
    for (; winter.power < before->variant->power_count; winter.power++)
        adjust(&winter, orders, count);
    after->phase = dip_phase_next(before->phase);
    return winter.made;
}
