/* Self-play, with a search so small that a game takes a twentieth of a second. The powers share
 * their samples, which are at once each one's candidates and what the others expect of it. */
#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/movement.h"
#include "adjudicator/diplomat/placement.h"
#include "adjudicator/diplomat/policy.h"
#include "tools/learn/lessons.h"

enum {
    SCENES = 4,
    SAMPLES = 6,
    VARIATIONS = 2, /* for each unit */
    SKIRMISH_STEPS = 4,
};

/* So that it learns about the builds that it dislikes. */
static const double PLACEMENT_NOISE = 0.15;

typedef struct {
    Planner planner;
    int offset; /* of its plan in a scene */
} Seat;

typedef struct {
    const Atlas *atlas;
    const NetRow *policy;
    const Forecaster *forecaster;
    const DipPosition *position;
    Rng *rng;
    Recollection past;
    Seat seats[DIP_MAX_POWERS];
    int length;
    DipOrder samples[SAMPLES][DIP_MAX_PROVINCES]; /* the first serve as the scenes */
} Table;

typedef struct {
    Evaluator evaluator;
    Verdicts verdicts;
    double scores[SCENES];
    DipOrder *plan;
    bool has_plan;
} Best;

static Evaluator evaluator_at(const Table *table, DipPower power)
{
    return evaluator_for(table->atlas, table->forecaster, table->position, power, (Sides){0});
}

static double score(const Table *table, const Seat *seat, const DipOrder *plan, int scene,
                    Best *best)
{
    DipOrder orders[DIP_MAX_PROVINCES];
    memcpy(orders, table->samples[scene], (size_t)table->length * sizeof *orders);
    plan_copy(&seat->planner.force, orders + seat->offset, plan);
    DipPosition after;
    dip_resolve_movement(table->position, orders, (size_t)table->length, &after, NULL);
    return evaluate_once(&best->evaluator, &after, hash_of_units(&after), &best->verdicts);
}

/* Gives up on a plan that is behind at half time. */
static void challenge(Table *table, const Seat *seat, const DipOrder *plan, Best *best)
{
    const Force *force = &seat->planner.force;
    if (best->has_plan && plan_same(force, plan, best->plan))
        return;
    double scores[SCENES], gain = 0;
    for (int i = 0; i < SCENES; i++) {
        scores[i] = score(table, seat, plan, i, best);
        gain += scores[i] - best->scores[i];
        if (best->has_plan && i % 2 && gain <= 0)
            return;
    }
    best->has_plan = true;
    memcpy(best->scores, scores, sizeof scores);
    plan_copy(force, best->plan, plan);
}

static void choose_plan(Table *table, const Seat *seat, DipOrder *plan)
{
    const Force *force = &seat->planner.force;
    Best best = {.evaluator = evaluator_at(table, force->power), .plan = plan};
    for (int i = 0; i < SAMPLES; i++)
        challenge(table, seat, table->samples[i] + seat->offset, &best);
    for (int i = 0; i < VARIATIONS * force->count; i++) {
        DipOrder varied[DIP_MAX_PROVINCES];
        plan_copy(force, varied, plan);
        if (i % 2)
            plan_borrow(&seat->planner, varied,
                        table->samples[rng_below(table->rng, SAMPLES)] + seat->offset, table->rng);
        else
            plan_vary(&seat->planner, varied, table->rng);
        challenge(table, seat, varied, &best);
    }
}

static void seat_power(Table *table, DipPower power)
{
    Seat *seat = &table->seats[power];
    planner_init(&seat->planner, table->position, power);
    seat->offset = table->length;
    table->length += seat->planner.force.count;
    if (seat->planner.force.count == 0)
        return;
    g_autoptr(Menu) menu = menu_new(&seat->planner, table->atlas, &table->past, table->policy);
    for (int i = 0; i < SAMPLES; i++)
        policy_draw(menu, 1, table->rng, table->samples[i] + seat->offset);
}

static size_t move_units(Table *table, const Turn *previous, DipOrder *orders)
{
    turn_recall(previous, table->atlas, &table->past);
    table->length = 0;
    DipPower count = (DipPower)table->atlas->variant->power_count;
    for (DipPower power = 0; power < count; power++)
        seat_power(table, power);
    for (Seat *seat = table->seats; seat < table->seats + count; seat++) {
        if (seat->planner.force.count)
            choose_plan(table, seat, orders + seat->offset);
        planner_clear(&seat->planner);
    }
    return (size_t)table->length;
}

static size_t place_units(Table *table, DipOrder *orders)
{
    size_t count = 0;
    DipPowerSet owing = dip_powers_to_order(table->position);
    for (DipPower power = 0; power < (DipPower)table->atlas->variant->power_count; power++) {
        if (!(owing & DIP_POWER_BIT(power)))
            continue;
        Evaluator evaluator = evaluator_at(table, power);
        count += placement_best(&evaluator, table->position, NULL, PLACEMENT_NOISE, table->rng,
                                orders + count);
    }
    return count;
}

/* A province within a few steps of another. */
static DipProvince wander(const DipVariant *variant, DipProvince from, Rng *rng)
{
    for (int steps = rng_below(rng, SKIRMISH_STEPS + 1); steps > 0; steps--) {
        DipSpots borders = variant->provinces[from].borders;
        from = borders.spots[rng_below(rng, borders.count)];
    }
    return from;
}

/* A few powers at home, with units thrown together somewhere on a board that is otherwise empty. */
static void scatter(DipPosition *position, Rng *rng)
{
    const DipVariant *variant = position->variant;
    DipPhase phase = {variant->start.year + 2, rng_below(rng, 2) ? DIP_FALL : DIP_SPRING,
                      DIP_MOVEMENT};
    dip_position_empty(position, variant, phase);
    DipProvince middle = (DipProvince)rng_below(rng, variant->province_count);
    for (int powers = 2 + rng_below(rng, 2); powers > 0; powers--) {
        DipPower power = (DipPower)rng_below(rng, variant->power_count);
        for (int at = 0; at < variant->province_count; at++)
            if (variant->provinces[at].home == power && rng_below(rng, 4))
                position->cells[at].owner = power;
        for (int tries = 2 + rng_below(rng, 5); tries > 0; tries--) {
            DipUnit unit = {wander(variant, middle, rng), power,
                            rng_below(rng, 3) ? DIP_ARMY : DIP_FLEET};
            if (dip_can_stand(variant, unit.type, unit.spot))
                dip_position_put(position, unit);
            DipProvince center = wander(variant, middle, rng);
            if (variant->provinces[center].center)
                position->cells[center].owner = power;
        }
    }
}

void spar(Games *games, const Bout *bout, const DipWeights *weights, Rng *rng)
{
    g_autofree Table *table = g_new(Table, 1);
    DipPosition position, after;
    table->atlas = games_atlas(games, bout->board);
    g_autoptr(Forecaster) forecaster = forecaster_new(weights->value);
    table->forecaster = forecaster;
    table->position = &position;
    table->rng = rng;
    table->policy = weights->policies[STYLE_SEARCH];
    dip_position_start(&position, table->atlas->variant);
    if (bout->skirmish)
        scatter(&position, rng);
    int end = position.phase.year + bout->years;
    const Turn *turn = NULL;
    while (position.winner == DIP_NONE && position.phase.year < end) {
        DipOrder orders[DIP_MAX_PROVINCES];
        size_t count = position.phase.kind == DIP_MOVEMENT ? move_units(table, turn, orders)
                                                           : place_units(table, orders);
        turn = games_add(games, turn, &position, orders, count);
        dip_advance(&position, orders, count, &after, NULL);
        dip_position_copy(&position, &after);
    }
    games_add(games, turn, &position, NULL, 0);
}
