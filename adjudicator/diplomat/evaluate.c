#include "adjudicator/diplomat/evaluate.h"

#include <math.h>

#include "adjudicator/diplomacy/retreat.h"

typedef enum { EMPTY, MY_UNIT, OTHER_UNIT } Occupant;

enum { USUAL_DISTANCE = 4 };

static const double SOLO = 30;
static const double FRIENDS_CENTER = 0.15;
static const double ENEMY_PULL = 1.5;

static bool has(DipPowerSet set, DipPower power)
{
    return power != DIP_NONE && (set & DIP_POWER_BIT(power));
}

static double logistic(const DipOdds *odds, double bonus, int friends, int foes)
{
    return 1 / (1 + exp(foes * odds->per_foe - friends * odds->per_friend - odds->base - bonus));
}

static double chance_of(const DipWeights *weights, Occupant occupant, bool owned, int friends,
                        int foes)
{
    double title = owned ? weights->title : 0;
    if (occupant == MY_UNIT)
        return foes ? logistic(&weights->held, title, friends, foes) : 1;
    if (occupant == OTHER_UNIT)
        return friends ? logistic(&weights->lost, title, friends, foes) : 0;
    if (owned)
        return foes ? logistic(&weights->open, 0, friends, foes) : 1;
    return friends ? logistic(&weights->offered, 0, friends, foes) : 0;
}

static void fill_chances(Evaluator *evaluator)
{
    for (int occupant = EMPTY; occupant <= OTHER_UNIT; occupant++)
        for (int owned = 0; owned < 2; owned++)
            for (int friends = 0; friends < EVALUATE_CROWD; friends++)
                for (int foes = 0; foes < EVALUATE_CROWD; foes++)
                    evaluator->chance[occupant][owned][friends][foes] = (float)chance_of(
                        evaluator->weights, (Occupant)occupant, owned, friends, foes);
}

static bool is_feared(const Evaluator *evaluator, DipUnit unit)
{
    return unit.type && unit.power != evaluator->power &&
           !has(evaluator->sides.trusted, unit.power);
}

static bool is_wanted(const Evaluator *evaluator, DipPower owner)
{
    return owner != evaluator->power && !has(evaluator->sides.friends, owner);
}

/* How strongly a center draws the power's units, and whether it is one to march on. */
static double appeal(const Evaluator *evaluator, const DipPosition *position, int center,
                     bool *goal)
{
    DipPower owner = position->cells[evaluator->atlas->centers[center].province].owner;
    *goal = is_wanted(evaluator, owner);
    if (owner != evaluator->power)
        return *goal * (has(evaluator->sides.enemies, owner) ? ENEMY_PULL : 1);
    int nearest = ATLAS_FAR;
    for (int at = 0; at < position->variant->province_count; at++)
        if (is_feared(evaluator, position->cells[at].unit))
            nearest = MIN(nearest, atlas_steps(evaluator->atlas, center, position->cells[at].unit));
    *goal = nearest == 0;
    return nearest == 0 ? 1 : (nearest <= 2) * evaluator->weights->guard;
}

/* What the centers add up to on one spot. */
typedef struct {
    double pull;
    int nearest, beside;
} Outlook;

static void fill_place(Evaluator *evaluator, int fleet, int spot, const Outlook *outlook)
{
    const DipWeights *weights = evaluator->weights;
    int exits = evaluator->atlas->variant->spots[spot].moves[fleet ? DIP_FLEET : DIP_ARMY].count;
    double near = weights->nearness * (USUAL_DISTANCE - MAX(outlook->nearest, 1));
    evaluator->place[fleet][spot] =
        (float)(near + weights->pull * sqrt(MAX(outlook->pull, 0)) + weights->mobility * exits);
    evaluator->focus[fleet][spot] =
        outlook->beside > 1 ? (float)pow(outlook->beside, -weights->focus) : 1;
}

static void fill_places(Evaluator *evaluator, const DipPosition *position)
{
    const Atlas *atlas = evaluator->atlas;
    double fading[ATLAS_FAR + 1] = {1}, appeals[DIP_MAX_PROVINCES];
    bool goals[DIP_MAX_PROVINCES];
    for (int steps = 1; steps < ATLAS_FAR; steps++)
        fading[steps] = fading[steps - 1] * evaluator->weights->decay;
    for (int center = 0; center < atlas->center_count; center++)
        appeals[center] = appeal(evaluator, position, center, &goals[center]);
    for (int fleet = 0; fleet < 2; fleet++)
        for (int spot = 0; spot < atlas->variant->spot_count; spot++) {
            Outlook outlook = {.nearest = ATLAS_FAR};
            for (int center = 0; center < atlas->center_count; center++) {
                int steps = atlas->centers[center].steps[fleet][spot];
                outlook.pull += appeals[center] * fading[steps];
                outlook.beside += goals[center] && steps <= 1;
                if (goals[center])
                    outlook.nearest = MIN(outlook.nearest, steps);
            }
            fill_place(evaluator, fleet, spot, &outlook);
        }
}

void evaluator_init(Evaluator *evaluator, const Atlas *atlas, const DipWeights *weights,
                    const DipPosition *before, DipPower power, Sides sides)
{
    evaluator->atlas = atlas;
    evaluator->weights = weights;
    evaluator->power = power;
    evaluator->sides = sides;
    evaluator->phase = before->phase;
    fill_chances(evaluator);
    fill_places(evaluator, before);
}

/* Who is in and beside one center. */
typedef struct {
    float focus;
    uint8_t friends, foes;
    DipPower occupant;
} Siege;

typedef struct {
    Siege sieges[DIP_MAX_PROVINCES];
    uint8_t beside[DIP_MAX_PROVINCES * DIP_MAX_POWERS]; /* by power, then center */
    double score;
    int units, fleets;
} Tally;

static void tally_unit(const Evaluator *evaluator, Tally *tally, DipUnit unit)
{
    const Atlas *atlas = evaluator->atlas;
    AtlasReach reach = atlas_reach(atlas, unit);
    if (unit.power == evaluator->power) {
        int fleet = unit.type == DIP_FLEET;
        tally->units++;
        tally->fleets += fleet;
        tally->score += evaluator->weights->unit + evaluator->place[fleet][unit.spot];
        for (int i = 0; i < reach.count; i++) {
            tally->sieges[reach.centers[i]].friends++;
            tally->sieges[reach.centers[i]].focus += evaluator->focus[fleet][unit.spot];
        }
    } else if (is_feared(evaluator, unit)) {
        tally->score -= evaluator->weights->foe;
        uint8_t *beside = &tally->beside[unit.power * atlas->center_count];
        for (int i = 0; i < reach.count; i++) {
            Siege *siege = &tally->sieges[reach.centers[i]];
            uint8_t count = ++beside[reach.centers[i]];
            siege->foes = MAX(siege->foes, count);
        }
    }
}

/* Supposes that a dislodged unit takes a center if it can, and otherwise its first way out. */
static void tally_retreat(const Evaluator *evaluator, Tally *tally, const DipPosition *after,
                          DipProvince from)
{
    DipSpot options[DIP_MAX_NEIGHBORS];
    int count = dip_retreat_options(after, from, options);
    if (count == 0)
        return;
    DipUnit unit = after->cells[from].dislodged;
    unit.spot = options[0];
    for (int i = 0; i < count; i++) {
        DipProvince to = dip_province_of(after->variant, options[i]);
        int center = evaluator->atlas->center_at[to];
        if (center != DIP_NONE && after->cells[to].owner != unit.power) {
            tally->sieges[center].occupant = unit.power;
            unit.spot = options[i];
            break;
        }
    }
    tally_unit(evaluator, tally, unit);
    if (unit.power == evaluator->power)
        tally->score -= evaluator->weights->unit * evaluator->weights->dislodged;
}

static void tally_board(const Evaluator *evaluator, Tally *tally, const DipPosition *after)
{
    const Atlas *atlas = evaluator->atlas;
    tally->score = tally->units = tally->fleets = 0;
    memset(tally->beside, 0, (size_t)atlas->center_count * (size_t)after->variant->power_count);
    for (int center = 0; center < atlas->center_count; center++) {
        DipUnit unit = after->cells[atlas->centers[center].province].unit;
        tally->sieges[center] = (Siege){.occupant = (DipPower)(unit.type ? unit.power : DIP_NONE)};
    }
    for (int at = 0, end = after->variant->province_count; at < end; at++) {
        const DipCell *cell = &after->cells[at];
        if (cell->unit.type)
            tally_unit(evaluator, tally, cell->unit);
        if (cell->dislodged.type)
            tally_retreat(evaluator, tally, after, (DipProvince)at);
    }
}

static double center_chance(const Evaluator *evaluator, const Siege *siege, DipPower owner)
{
    bool owned = owner == evaluator->power, mine = siege->occupant == evaluator->power;
    if (!owned && !mine && (!siege->friends || !is_wanted(evaluator, owner)))
        return 0;
    Occupant other = siege->occupant == DIP_NONE ? EMPTY : OTHER_UNIT;
    float chance =
        evaluator->chance[mine ? MY_UNIT : other][owned][MIN(siege->friends, EVALUATE_CROWD - 1)]
                         [MIN(siege->foes, EVALUATE_CROWD - 1)];
    return owned || mine ? chance : chance * siege->focus / (float)siege->friends;
}

/* The worth of how the centers are shared out. `counts` is by power. */
static double standing(const Evaluator *evaluator, const DipPosition *after, const int *counts)
{
    int goal = after->rules.centers_to_win, half = goal / 2;
    double score = 0, solo = evaluator->phase.season == DIP_FALL ? SOLO : 1;
    for (int power = 0; power < after->variant->power_count; power++) {
        double won = counts[power] >= goal ? solo : 0;
        if (power == evaluator->power)
            score += won;
        else if (has(evaluator->sides.friends, (DipPower)power))
            score += FRIENDS_CENTER * counts[power] - won;
        else if (counts[power] > half)
            score -= evaluator->weights->leader * (counts[power] - half) + won;
    }
    return score;
}

static double winter(const Evaluator *evaluator, const Tally *tally, int centers, int sites)
{
    const DipWeights *weights = evaluator->weights;
    if (evaluator->phase.kind == DIP_ADJUSTMENT) {
        double excess = tally->fleets - weights->fleet * tally->units;
        return -weights->balance * excess * excess;
    }
    /* A unit that is lost can be built again, and one too many must go. */
    int spare = centers - tally->units;
    return centers + (spare > 0 ? weights->build * MIN(spare, sites) : weights->unit * spare);
}

double evaluate(const Evaluator *evaluator, const DipPosition *after)
{
    const Atlas *atlas = evaluator->atlas;
    bool fall = evaluator->phase.season == DIP_FALL;
    Tally tally;
    tally_board(evaluator, &tally, after);

    int counts[DIP_MAX_POWERS + 1] = {0}, sites = 0;
    double chances = 0;
    for (int center = 0; center < atlas->center_count; center++) {
        const Siege *siege = &tally.sieges[center];
        DipProvince at = atlas->centers[center].province;
        DipPower owner = after->cells[at].owner;
        DipPower next = (DipPower)(siege->occupant == DIP_NONE ? owner : siege->occupant);
        counts[next + 1]++;
        chances += center_chance(evaluator, siege, (DipPower)(fall ? next : owner));
        if (siege->occupant == DIP_NONE && owner == evaluator->power)
            sites += after->rules.builds != DIP_BUILD_HOME ||
                     after->variant->provinces[at].home == owner;
    }
    double score = tally.score + standing(evaluator, after, counts + 1);
    if (!fall)
        return score + evaluator->weights->spring_outlook * chances;
    return score + evaluator->weights->fall_outlook * chances +
           winter(evaluator, &tally, counts[evaluator->power + 1], sites);
}
