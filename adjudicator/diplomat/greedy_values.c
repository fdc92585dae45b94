#include "adjudicator/diplomat/greedy_values.h"

enum { DEPTH = 10, EXTRA = 1000 };

/* David Norman's published weights. This player is the yardstick, so they are not to be tuned. */
typedef struct {
    int64_t attack, defense, proximity[DEPTH];
} SeasonWeights;

static const SeasonWeights SPRING = {700, 300, {100, 1000, 30, 10, 6, 5, 4, 3, 2, 1}};
static const SeasonWeights FALL = {600, 400, {1000, 100, 30, 10, 6, 5, 4, 3, 2, 1}};
static const SeasonWeights WINTER = {700, 300, {1000, 100, 30, 10, 6, 5, 4, 3, 2, 1}};

/* By province. */
typedef struct {
    int64_t attack[DIP_MAX_PROVINCES], defense[DIP_MAX_PROVINCES];
    int strength[DIP_MAX_PROVINCES];
} Stakes;

/* sizes[0] is that of the unowned centers, and sizes[power + 1] a power's. */
static void measure_powers(const DipPosition *position, int64_t sizes[DIP_MAX_POWERS + 1])
{
    for (int at = 0; at < position->variant->province_count; at++)
        if (position->variant->provinces[at].center)
            sizes[position->cells[at].owner + 1]++;
    for (int i = 0; i <= position->variant->power_count; i++)
        sizes[i] = sizes[i] * sizes[i] + 4 * sizes[i] + 16;
}

static void survey(const DipPosition *position, DipPower power, const int64_t *sizes,
                   DipProvince at, Stakes *stakes, GreedyValues *values)
{
    const DipProvinceInfo *info = &position->variant->provinces[at];
    const DipCell *cell = &position->cells[at];
    uint8_t near[DIP_MAX_POWERS] = {0};
    int64_t threat = 0;
    int competition = 0;
    for (int i = -1; i < info->borders.count; i++) {
        DipUnit unit = i < 0 ? cell->unit : position->cells[info->borders.spots[i]].unit;
        if (!unit.type || (i >= 0 && !dip_borders(position->variant, unit, at)))
            continue;
        near[unit.power]++;
        if (unit.power == power)
            continue;
        competition = MAX(competition, near[unit.power]);
        if (i >= 0)
            threat = MAX(threat, sizes[unit.power + 1]);
    }
    values->competition[at] = competition;
    stakes->strength[at] = near[power];
    stakes->attack[at] = info->center && cell->owner != power ? sizes[cell->owner + 1] : 0;
    stakes->defense[at] = info->center && cell->owner == power ? threat : 0;
}

/* Of two coasts of one province, only the higher counts. */
static bool is_outdone(const DipVariant *variant, DipSpots moves, int index, const int64_t *last)
{
    DipSpot spot = moves.spots[index];
    for (int i = 0; spot >= variant->province_count && i < moves.count; i++) {
        DipSpot other = moves.spots[i];
        if (dip_province_of(variant, other) == dip_province_of(variant, spot) &&
            (last[other] > last[spot] || (last[other] == last[spot] && i < index)))
            return true;
    }
    return false;
}

static void blur(const DipVariant *variant, DipUnitType type, const int64_t *last, int64_t *next)
{
    for (int spot = 0; spot < variant->spot_count; spot++) {
        DipSpots moves = variant->spots[spot].moves[type];
        int64_t sum = last[spot];
        for (int i = 0; i < moves.count; i++)
            if (!is_outdone(variant, moves, i, last))
                sum += last[moves.spots[i]];
        next[spot] = sum / 5;
    }
}

static void value_spots(const DipPosition *position, DipUnitType type, const Stakes *stakes,
                        GreedyValues *values)
{
    const DipVariant *variant = position->variant;
    bool winter = position->phase.kind == DIP_ADJUSTMENT;
    const SeasonWeights *season = position->phase.season == DIP_SPRING ? &SPRING : &FALL;
    const SeasonWeights *weights = winter ? &WINTER : season;
    int64_t proximity[2][DIP_MAX_SPOTS] = {0}, *value = values->value[type == DIP_FLEET];
    for (int spot = 0; spot < variant->spot_count; spot++) {
        DipProvince at = variant->spots[spot].province;
        proximity[0][spot] =
            weights->attack * stakes->attack[at] + weights->defense * stakes->defense[at];
        value[spot] =
            EXTRA * (winter ? stakes->defense[at] : stakes->strength[at] - values->competition[at]);
    }
    for (int k = 0; k < DEPTH; k++) {
        if (k > 0)
            blur(variant, type, proximity[(k - 1) % 2], proximity[k % 2]);
        for (int spot = 0; spot < variant->spot_count; spot++)
            value[spot] += weights->proximity[k] * proximity[k % 2][spot];
    }
}

void greedy_values(GreedyValues *values, const DipPosition *position, DipPower power)
{
    int64_t sizes[DIP_MAX_POWERS + 1] = {0};
    measure_powers(position, sizes);
    Stakes stakes;
    for (int at = 0; at < position->variant->province_count; at++)
        survey(position, power, sizes, (DipProvince)at, &stakes, values);
    value_spots(position, DIP_ARMY, &stakes, values);
    value_spots(position, DIP_FLEET, &stakes, values);
}
