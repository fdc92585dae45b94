#include "adjudicator/diplomat/greedy.h"

#include "adjudicator/diplomat/legal.h"
#include "adjudicator/diplomat/placement.h"

enum { MAX_WAITS = 20 };

typedef struct {
    int item;
    int64_t value;
} Option;

/* Adds to a list that is ranked by sign * value, highest first, with ties at random. */
static void rank_in(Option *ranked, int count, Option option, int sign, Rng *rng)
{
    int place = 0, ties = 0;
    for (int i = 0; i < count; i++) {
        place += sign * ranked[i].value > sign * option.value;
        ties += ranked[i].value == option.value;
    }
    place += ties ? rng_below(rng, ties + 1) : 0;
    for (int i = count; i > place; i--)
        ranked[i] = ranked[i - 1];
    ranked[place] = option;
}

static int pick(const Option *ranked, int count, Rng *rng)
{
    int at = 0;
    for (; at + 1 < count; at++) {
        int64_t here = ranked[at].value, next = ranked[at + 1].value;
        double gap = here ? 5.0 * (double)(here - next) / (double)here : 0;
        if (rng_unit(rng) >= 0.5 * (1 - CLAMP(gap, 0, 1)))
            break;
    }
    return at;
}

typedef struct {
    const Force *force;
    const GreedyValues *values;
    DipOrder *plan;
    int queue[DIP_MAX_PROVINCES];
    uint8_t waits[DIP_MAX_PROVINCES];     /* by unit */
    bool ordered[DIP_MAX_PROVINCES];      /* by unit */
    int16_t bound_for[DIP_MAX_PROVINCES]; /* by province: the unit that will be there, plus 1 */
} Draft;

/* The unit that stays in a province or moves to it, or NULL. */
static const DipOrder *claimant(const Draft *draft, DipProvince province)
{
    return draft->bound_for[province] ? &draft->plan[draft->bound_for[province] - 1] : NULL;
}

static bool wants_support(const Draft *draft, DipUnit unit, DipProvince province)
{
    const DipOrder *other = claimant(draft, province);
    return other && draft->values->competition[province] > (other->kind == DIP_MOVE ? 0 : 1) &&
           unit_can_support(draft->force->position, unit, province);
}

static int rank_moves(const Draft *draft, DipUnit unit, Option *ranked, Rng *rng)
{
    const DipPosition *position = draft->force->position;
    DipSpots moves = dip_moves(position->variant, unit);
    int count = 0;
    ranked[count++] = (Option){unit.spot, greedy_value(draft->values, unit, unit.spot)};
    for (int i = 0; i < moves.count; i++) {
        DipSpot to = moves.spots[i];
        if (!dip_is_frozen(position, dip_province_of(position->variant, to)))
            rank_in(ranked, count++, (Option){to, greedy_value(draft->values, unit, to)}, 1, rng);
    }
    return count;
}

/* Orders a unit and returns DIP_NONE, or returns the unit that it must wait for. */
static int order_unit(Draft *draft, int index, Rng *rng)
{
    const DipVariant *variant = draft->force->position->variant;
    DipUnit unit = draft->force->units[index];
    Option ranked[DIP_MAX_NEIGHBORS + 1];
    draft->plan[index] = order_to_hold(unit);
    for (int count = rank_moves(draft, unit, ranked, rng); count > 0; count--) {
        int choice = pick(ranked, count, rng);
        DipSpot to = (DipSpot)ranked[choice].item;
        DipProvince province = dip_province_of(variant, to);
        int holder = draft->force->index[province];
        if (holder == index)
            break;
        if (holder != DIP_NONE && !draft->ordered[holder]) {
            if (draft->waits[index] < MAX_WAITS)
                return holder;
        } else if (!claimant(draft, province)) {
            draft->plan[index] = order_to_move(unit, to);
            break;
        } else if (wants_support(draft, unit, province)) {
            draft->plan[index] = order_to_support(variant, unit, claimant(draft, province));
            break;
        }
        memmove(&ranked[choice], &ranked[choice + 1],
                (size_t)(count - choice - 1) * sizeof *ranked);
    }
    draft->ordered[index] = true;
    draft->bound_for[order_destination(variant, &draft->plan[index])] = (int16_t)(index + 1);
    return DIP_NONE;
}

static void requeue_after(Draft *draft, int head, int awaited)
{
    int waiter = draft->queue[head], at = head;
    draft->waits[waiter]++;
    do {
        draft->queue[at] = draft->queue[at + 1];
    } while (draft->queue[at++] != awaited);
    draft->queue[at] = waiter;
}

static void employ_holder(Draft *draft, int index)
{
    const DipVariant *variant = draft->force->position->variant;
    DipUnit unit = draft->force->units[index];
    DipSpots moves = dip_moves(variant, unit);
    int64_t best = INT64_MIN;
    for (int i = 0; i < moves.count; i++) {
        DipProvince province = dip_province_of(variant, moves.spots[i]);
        int64_t value = greedy_value(draft->values, unit, moves.spots[i]);
        if (value > best && wants_support(draft, unit, province)) {
            best = value;
            draft->plan[index] = order_to_support(variant, unit, claimant(draft, province));
        }
    }
}

void greedy_plan(const Force *force, const GreedyValues *values, Rng *rng, DipOrder *plan)
{
    Draft draft = {.force = force, .values = values, .plan = plan};
    for (int i = 0; i < force->count; i++)
        draft.queue[i] = i;
    rng_shuffle(rng, draft.queue, force->count);
    for (int head = 0; head < force->count;) {
        int awaited = order_unit(&draft, draft.queue[head], rng);
        if (awaited == DIP_NONE)
            head++;
        else
            requeue_after(&draft, head, awaited);
    }
    for (int i = 0; i < force->count; i++)
        if (plan[i].kind == DIP_HOLD)
            employ_holder(&draft, i);
}

typedef struct {
    GreedyValues values;
    Rng *rng;
} Placer;

static int choose_placement(const DipPosition *board G_GNUC_UNUSED, const GArray *options,
                            void *data)
{
    Placer *placer = data;
    g_autofree Option *ranked = g_new0(Option, options->len);
    int count = 0;
    for (guint i = 0; i < options->len; i++) {
        const DipOrder *order = dip_orders_at(options, i);
        if (order->kind == DIP_DISBAND)
            continue;
        const DipSpot *spot = order->kind == DIP_MOVE ? &order->to : &order->unit.spot;
        Option option = {(int)i, greedy_value(&placer->values, order->unit, *spot)};
        rank_in(ranked, count++, option, order->kind == DIP_REMOVE ? -1 : 1, placer->rng);
    }
    return count ? ranked[pick(ranked, count, placer->rng)].item : 0;
}

size_t greedy_orders(const DipPosition *position, DipPower power, Rng *rng, DipOrder *orders)
{
    Placer placer;
    placer.rng = rng;
    greedy_values(&placer.values, position, power);
    if (position->phase.kind != DIP_MOVEMENT)
        return placement_orders(position, power, choose_placement, &placer, rng, orders);
    Force force;
    force_muster(&force, position, power);
    greedy_plan(&force, &placer.values, rng, orders);
    return (size_t)force.count;
}
