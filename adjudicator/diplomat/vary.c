/* One order alone often gains nothing, so each change here is a whole idea. */
#include "adjudicator/diplomacy/convoy.h"
#include "adjudicator/diplomat/plan.h"

enum { MAX_KNOCK_ONS = 3 };

typedef struct {
    const Planner *planner;
    const Force *force;
    const DipPosition *position;
    const DipVariant *variant;
    DipOrder *plan;
    Rng *rng;
    bool busy[DIP_MAX_PROVINCES]; /* by unit: it has a part in this idea */
} Idea;

static bool by_chance(Idea *idea, int percent)
{
    return rng_below(idea->rng, 100) < percent;
}

static void assign(Idea *idea, int unit, DipOrder order)
{
    idea->plan[unit] = order;
    idea->busy[unit] = true;
}

/* A random spot that a unit borders, in one province or (with DIP_NONE) in any; or DIP_NONE. */
static DipSpot step_toward(Idea *idea, int unit, DipProvince province)
{
    DipSpots moves = dip_moves(idea->variant, idea->force->units[unit]);
    DipSpot choice = DIP_NONE;
    int seen = 0;
    for (int i = 0; i < moves.count; i++) {
        DipProvince to = dip_province_of(idea->variant, moves.spots[i]);
        int holder = idea->force->index[to];
        bool fits =
            province == DIP_NONE ? holder == DIP_NONE || !idea->busy[holder] : to == province;
        if (fits && !dip_is_frozen(idea->position, to) && rng_below(idea->rng, ++seen) == 0)
            choice = moves.spots[i];
    }
    return choice;
}

/* Sends a random free neighbor into a province, and returns it, or DIP_NONE. */
static int send_neighbor(Idea *idea, DipProvince province)
{
    DipSpots borders = idea->variant->provinces[province].borders;
    int start = borders.count ? rng_below(idea->rng, borders.count) : 0;
    for (int i = 0; i < borders.count; i++) {
        int unit = idea->force->index[borders.spots[(start + i) % borders.count]];
        if (unit == DIP_NONE || idea->busy[unit])
            continue;
        DipSpot to = step_toward(idea, unit, province);
        if (to != DIP_NONE) {
            assign(idea, unit, order_to_move(idea->force->units[unit], to));
            return unit;
        }
    }
    return DIP_NONE;
}

/* Stops the other units that were bound where this one goes. Repair may make them support it. */
static void yield_to(Idea *idea, int mover)
{
    DipProvince goal = order_destination(idea->variant, &idea->plan[mover]);
    for (int i = 0; i < idea->force->count; i++)
        if (i != mover && idea->plan[i].kind == DIP_MOVE &&
            order_destination(idea->variant, &idea->plan[i]) == goal)
            idea->plan[i] = order_to_hold(idea->force->units[i]);
}

/* Moves on the unit that is in the way, and then the one in its way. */
static void clear_way(Idea *idea, int mover)
{
    for (int knock = 0; knock < MAX_KNOCK_ONS; knock++) {
        yield_to(idea, mover);
        int blocker = idea->force->index[order_destination(idea->variant, &idea->plan[mover])];
        if (blocker == DIP_NONE || idea->busy[blocker])
            return;
        DipProvince from = unit_province(idea->position, idea->force->units[mover]);
        if (idea->plan[blocker].kind == DIP_MOVE &&
            order_destination(idea->variant, &idea->plan[blocker]) != from)
            return;
        DipSpot to = step_toward(idea, blocker, DIP_NONE);
        if (to == DIP_NONE)
            return;
        assign(idea, blocker, order_to_move(idea->force->units[blocker], to));
        mover = blocker;
    }
}

static void gather_support(Idea *idea, int helped)
{
    DipProvince at = order_destination(idea->variant, &idea->plan[helped]);
    int keenness = idea->planner->foes[at] ? 50 * rng_below(idea->rng, 3) : 0;
    DipSpots borders = idea->variant->provinces[at].borders;
    for (int i = 0; keenness && i < borders.count; i++) {
        int unit = idea->force->index[borders.spots[i]];
        if (unit != DIP_NONE && !idea->busy[unit] && by_chance(idea, keenness) &&
            unit_can_support(idea->position, idea->force->units[unit], at))
            assign(idea, unit,
                   order_to_support(idea->variant, idea->force->units[unit], &idea->plan[helped]));
    }
}

/* Attacks foreign units that could give support into a province. */
static void cut_supports(Idea *idea, DipProvince province)
{
    DipSpots borders = idea->variant->provinces[province].borders;
    for (int i = 0; i < borders.count; i++) {
        DipUnit other = idea->position->cells[borders.spots[i]].unit;
        if (other.type && other.power != idea->force->power &&
            dip_borders(idea->variant, other, province) && by_chance(idea, 70))
            send_neighbor(idea, borders.spots[i]);
    }
}

static void follow_through(Idea *idea, int mover)
{
    DipProvince from = unit_province(idea->position, idea->force->units[mover]);
    DipProvince to = order_destination(idea->variant, &idea->plan[mover]);
    /* Now and then two units keep a province empty by bouncing each other. */
    if (idea->force->index[to] != DIP_NONE || !idea->planner->foes[to] || by_chance(idea, 92))
        clear_way(idea, mover);
    gather_support(idea, mover);
    if (idea->planner->foes[to] > 1 && by_chance(idea, 35))
        cut_supports(idea, to);
    int follower = by_chance(idea, 25) ? send_neighbor(idea, from) : DIP_NONE;
    if (follower != DIP_NONE)
        yield_to(idea, follower);
}

static void attack(Idea *idea, int unit)
{
    DipSpot to = step_toward(idea, unit, DIP_NONE);
    if (to == DIP_NONE)
        return;
    assign(idea, unit, order_to_move(idea->force->units[unit], to));
    follow_through(idea, unit);
}

static void defend(Idea *idea, int unit)
{
    assign(idea, unit, order_to_hold(idea->force->units[unit]));
    yield_to(idea, unit);
    gather_support(idea, unit);
    if (by_chance(idea, 20))
        cut_supports(idea, unit_province(idea->position, idea->force->units[unit]));
}

static void sail(Idea *idea)
{
    const GArray *voyages = idea->planner->voyages;
    Voyage voyage = g_array_index(voyages, Voyage, rng_below(idea->rng, (int)voyages->len));
    DipProvince chain[DIP_MAX_PROVINCES];
    int length =
        dip_convoy_chain(idea->position, voyage.army.spot, voyage.to, idea->planner->ferry, chain);
    for (int i = 0; i < length; i++) {
        int fleet = idea->force->index[chain[i]];
        assign(idea, fleet,
               (DipOrder){.kind = DIP_CONVOY,
                          .unit = idea->force->units[fleet],
                          .target = voyage.army,
                          .to = voyage.to});
    }
    int army = idea->force->index[voyage.army.spot];
    assign(idea, army, order_to_move(voyage.army, voyage.to));
    follow_through(idea, army);
}

void plan_vary(const Planner *planner, DipOrder *plan, Rng *rng)
{
    const Force *force = &planner->force;
    Idea idea = {planner, force, force->position, force->position->variant, plan, rng, {0}};
    int unit = rng_below(rng, force->count);
    if (planner->voyages->len && by_chance(&idea, 12))
        sail(&idea);
    else if (by_chance(&idea, 20))
        defend(&idea, unit);
    else
        attack(&idea, unit);
    plan_repair(planner, plan, rng);
}

void plan_borrow(const Planner *planner, DipOrder *plan, const DipOrder *other, Rng *rng)
{
    const Force *force = &planner->force;
    const DipVariant *variant = force->position->variant;
    int first = rng_below(rng, force->count);
    DipSpots borders = variant->provinces[order_destination(variant, &other[first])].borders;
    plan[first] = other[first];
    for (int i = 0; i < borders.count; i++) {
        int unit = force->index[borders.spots[i]];
        if (unit != DIP_NONE)
            plan[unit] = other[unit];
    }
    plan_repair(planner, plan, rng);
}
