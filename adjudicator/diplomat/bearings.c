/* What an evaluator works out once, from the position before the phase. */
#include "adjudicator/diplomat/aftermath.h"
#include "adjudicator/diplomat/evaluate.h"

enum { FULL_PULL = 256, ENEMY_PULL = 384, PULL_STEP = 16 };

typedef struct {
    int pull[2][DIP_MAX_SPOTS], easy[2][DIP_MAX_SPOTS], alarm[2][DIP_MAX_SPOTS];
} Pulls;

static bool has(DipPowerSet set, DipPower power)
{
    return power != DIP_NONE && (set & DIP_POWER_BIT(power));
}

static void spread(const Atlas *atlas, int center, int pull, int sums[2][DIP_MAX_SPOTS])
{
    for (int fleet = 0; pull && fleet < 2; fleet++)
        for (int spot = 0, end = atlas->variant->spot_count; spot < end; spot++)
            sums[fleet][spot] += pull >> atlas->centers[center].steps[fleet][spot];
}

static void approach(Evaluator *evaluator, int center)
{
    const Atlas *atlas = evaluator->atlas;
    for (int fleet = 0; fleet < 2; fleet++)
        for (int spot = 0, end = atlas->variant->spot_count; spot < end; spot++) {
            uint8_t *nearest = &evaluator->bearings[fleet][spot].nearest;
            *nearest = MIN(*nearest, atlas->centers[center].steps[fleet][spot]);
        }
}

static void add_center(Evaluator *evaluator, const Aftermath *now, int center, Pulls *pulls)
{
    const Atlas *atlas = evaluator->atlas;
    Holding holding = now->holdings[center];
    Presence foes =
        pressure_in(&now->pressure, now->pressure.foes, atlas->centers[center].province);
    bool occupied = holding.occupant != DIP_NONE && holding.occupant != evaluator->power;
    int guards = occupied + foes.beside + foes.near / 6;
    if (holding.owner == evaluator->power || holding.occupant == evaluator->power) {
        spread(atlas, center, FULL_PULL * MIN(guards, 2) / 2, pulls->alarm);
    } else if (!has(evaluator->sides.friends, holding.owner)) {
        int pull = has(evaluator->sides.enemies, holding.owner) ? ENEMY_PULL : FULL_PULL;
        spread(atlas, center, pull, pulls->pull);
        spread(atlas, center, pull >> MIN(guards, 8), pulls->easy);
        approach(evaluator, center);
    }
}

static uint8_t step_of(int pull)
{
    return (uint8_t)roughly(pull / PULL_STEP, UINT8_MAX).value;
}

void evaluator_init(Evaluator *evaluator, const Atlas *atlas, const NetRow *net,
                    const DipPosition *before, DipPower power, Sides sides)
{
    evaluator->atlas = atlas;
    evaluator->net = net;
    evaluator->power = power;
    evaluator->sides = sides;
    evaluator->phase = before->phase;
    Aftermath now;
    aftermath_of(&now, atlas, before, false, power, sides.trusted);
    Pulls pulls = {0};
    for (int spot = 0; spot < atlas->variant->spot_count; spot++)
        evaluator->bearings[0][spot].nearest = evaluator->bearings[1][spot].nearest = ATLAS_FAR;
    for (int center = 0; center < atlas->center_count; center++)
        add_center(evaluator, &now, center, &pulls);
    for (int fleet = 0; fleet < 2; fleet++)
        for (int spot = 0; spot < atlas->variant->spot_count; spot++) {
            Bearing *bearing = &evaluator->bearings[fleet][spot];
            bearing->pull = step_of(pulls.pull[fleet][spot]);
            bearing->easy = step_of(pulls.easy[fleet][spot]);
            bearing->alarm = step_of(pulls.alarm[fleet][spot]);
        }
}
