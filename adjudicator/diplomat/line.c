/* Finds the line by simulated annealing. Its draws are seeded and its sums are whole numbers, so
 * that every player on every machine finds the same. */
#include "adjudicator/diplomat/line.h"

#include "adjudicator/diplomat/front.h"

enum {
    DANGER_SHARE = 6, /* the leader lacks no more than one in so many of the centers that win */
    FRONT_DEPTH = 3,  /* in steps from the leader's centers and units */
    STEPS_A_DEFENDER = 150,
    ATTEMPTS = 4,
    FIRST_HEAT = 160,
    SUPPORT_COST =
        1, /* so that it posts no more units than it needs, and relies on few foreigners */
    MOVE_COST = 3,
    BREACH_COST = 3, /* times a gate's worth, and once more for each unit that it lacks */
};

/* How one gate is kept. */
typedef struct {
    int keeper; /* the defender that stays or moves there, or DIP_NONE */
    int supports, exposed;
    uint64_t cutters;
    int lack; /* of strength, against the worst attack */
} Guard;

typedef struct {
    int duties[DIP_MAX_PROVINCES]; /* by defender; DIP_NONE if it just stays */
    Guard guards[DIP_MAX_PROVINCES];
} Roster;

static const Duty *duty_of(const Front *front, const Roster *roster, int defender)
{
    int duty = roster->duties[defender];
    return duty == DIP_NONE ? NULL : &g_array_index(front->duties, Duty, duty);
}

static bool moves(const Duty *duty)
{
    return duty && duty->to != DIP_NONE;
}

/* The duty of the defender that stands in a gate, if it is to move; or NULL. */
static const Duty *departure(const Front *front, const Roster *roster, int gate)
{
    int holder = front->gates[gate].holder;
    const Duty *duty = holder == DIP_NONE ? NULL : duty_of(front, roster, holder);
    return moves(duty) ? duty : NULL;
}

static int add_duty(const Front *front, Roster *roster, int defender)
{
    const Duty *duty = duty_of(front, roster, defender);
    if (!duty)
        return 0;
    Guard *guard = &roster->guards[duty->gate];
    if (!moves(duty)) {
        guard->supports++;
        guard->exposed += duty->cutters != 0;
        guard->cutters |= duty->cutters;
        return SUPPORT_COST;
    }
    const Duty *ahead = departure(front, roster, duty->gate);
    bool swaps = ahead && front->gates[ahead->gate].holder == defender;
    if (guard->keeper == DIP_NONE && !swaps)
        guard->keeper = defender;
    return MOVE_COST;
}

/* Sets the guards from the duties, and returns the cost. */
static int review(const Front *front, Roster *roster)
{
    int cost = 0;
    for (int gate = 0; gate < front->gate_count; gate++) {
        int holder = front->gates[gate].holder;
        roster->guards[gate] =
            (Guard){.keeper = departure(front, roster, gate) ? DIP_NONE : holder};
    }
    for (int defender = 0; defender < front->defender_count; defender++)
        cost += add_duty(front, roster, defender);
    for (int gate = 0; gate < front->gate_count; gate++) {
        Guard *guard = &roster->guards[gate];
        int cuts = guard->exposed > 1 ? MIN(guard->exposed, __builtin_popcountll(guard->cutters))
                                      : guard->exposed;
        int strength = guard->keeper == DIP_NONE ? 0 : 1 + guard->supports - cuts;
        guard->lack = MAX(front->gates[gate].threat - strength, 0);
        if (guard->lack)
            cost += front->gates[gate].worth * (BREACH_COST + guard->lack);
    }
    return cost;
}

static void anneal(const Front *front, Roster *best, int *least, Rng *rng)
{
    g_autofree Roster *roster = g_new(Roster, 1);
    for (int defender = 0; defender < front->defender_count; defender++)
        roster->duties[defender] = DIP_NONE;
    int cost = review(front, roster), steps = STEPS_A_DEFENDER * front->defender_count;
    for (int left = steps; left >= 0; left--) {
        if (cost < *least) {
            *least = cost;
            memcpy(best->duties, roster->duties, (size_t)front->defender_count * sizeof(int));
        }
        int changed = rng_below(rng, front->defender_count), before = roster->duties[changed];
        const Defender *defender = &front->defenders[changed];
        int duty = rng_below(rng, defender->count + 1);
        roster->duties[changed] = duty == defender->count ? DIP_NONE : defender->first + duty;
        int heat = FIRST_HEAT * left / steps * left / steps, tried = review(front, roster);
        if (tried <= cost + rng_below(rng, heat + 1))
            cost = tried;
        else
            roster->duties[changed] = before;
    }
}

/* What the keeper of a gate is told, if it gives no support. */
static DipOrder keeping(const Front *front, const Roster *roster, int defender)
{
    const Duty *duty = duty_of(front, roster, defender);
    DipUnit unit = front->defenders[defender].unit;
    return moves(duty) ? order_to_move(unit, duty->to) : order_to_hold(unit);
}

/* A defender's part in keeping a gate shut; false if it has none. */
static bool find_post(const Front *front, const Roster *roster, const DipVariant *variant,
                      int defender, DipOrder *post)
{
    const Duty *duty = duty_of(front, roster, defender);
    Guard aided = duty && !moves(duty) ? roster->guards[duty->gate] : (Guard){.keeper = DIP_NONE};
    if (aided.keeper != DIP_NONE && !aided.lack) {
        DipOrder helped = keeping(front, roster, aided.keeper);
        *post = order_to_support(variant, front->defenders[defender].unit, &helped);
        return true;
    }
    *post = keeping(front, roster, defender);
    for (int gate = 0; gate < front->gate_count; gate++)
        if (roster->guards[gate].keeper == defender && !roster->guards[gate].lack)
            return true;
    return false;
}

static void post_units(Line *line, const DipPosition *position, bool suffices)
{
    g_autoptr(Front) front = front_new(position, line->leader);
    g_autofree Roster *roster = g_new0(Roster, 1);
    Rng rng = rng_seeded(1);
    int least = G_MAXINT;
    for (int attempt = 0; front->defender_count && attempt < ATTEMPTS; attempt++)
        anneal(front, roster, &least, &rng);
    review(front, roster);
    line->sound = suffices;
    for (int gate = 0; gate < front->gate_count; gate++)
        line->sound &= !(front->gates[gate].vital && roster->guards[gate].lack);
    for (int defender = 0; defender < front->defender_count; defender++) {
        DipOrder *post = &line->posts[line->count];
        if (find_post(front, roster, position->variant, defender, post))
            line->count += line->sound || (post->kind == DIP_SUPPORT_HOLD &&
                                           post->target.power != post->unit.power);
    }
}

/* The centers that a power owns or stands in. */
static int grasp(const DipPosition *position, DipPower power)
{
    int count = 0;
    for (int at = 0; at < position->variant->province_count; at++) {
        const DipCell *cell = &position->cells[at];
        count += position->variant->provinces[at].center &&
                 (cell->owner == power || (cell->unit.type && cell->unit.power == power));
    }
    return count;
}

/* A rival that is only level with me is no reason to stop trying, until it needs just one more. */
static DipPower find_leader(const DipPosition *position, DipPower power)
{
    int goal = position->rules.centers_to_win, mine = grasp(position, power);
    int least = MAX(goal - MAX(goal / DANGER_SHARE, 1), mine + (mine < goal - 1));
    DipPower leader = DIP_NONE;
    for (DipPower other = 0; other < position->variant->power_count; other++)
        if (other != power && grasp(position, other) >= least) {
            leader = other;
            least = grasp(position, other) + 1;
        }
    return leader;
}

void line_find(Line *line, const DipPosition *position, DipPower power)
{
    line->leader = find_leader(position, power);
    line->sound = false;
    line->count = 0;
    if (line->leader == DIP_NONE)
        return;
    /* To keep the leader out is no use if it already stands in the centers that it needs. */
    post_units(line, position, grasp(position, line->leader) < position->rules.centers_to_win);
}

static bool is_comrade(const Line *line, DipPower power, DipPower other)
{
    return other != DIP_NONE && other != power && other != line->leader;
}

/* Or the leader would draw back, wait for the units that it leaves idle to wander off, and return.
 * Its own provinces are nearest, so that an attack on them is always a step forward. */
static void mark_front(const Line *line, const DipPosition *position, Vows *vows)
{
    const DipVariant *variant = position->variant;
    for (int at = 0; at < variant->province_count; at++) {
        const DipCell *cell = &position->cells[at];
        bool leaders = (cell->unit.type ? cell->unit.power : cell->owner) == line->leader;
        vows->nearness[at] = leaders ? FRONT_DEPTH + 1 : 0;
    }
    for (uint8_t nearness = FRONT_DEPTH; nearness > 0; nearness--)
        for (int at = 0; at < variant->province_count; at++) {
            DipSpots borders = variant->provinces[at].borders;
            for (int i = 0; i < borders.count && !vows->nearness[at]; i++)
                if (vows->nearness[borders.spots[i]] > nearness)
                    vows->nearness[at] = nearness;
        }
    vows->only_forward = line->sound;
}

/* Silent comrades cannot advance in step, and one slip would lose the game. */
static bool must_not_advance(const Line *line, const DipPosition *position, DipPower power)
{
    bool shared = false;
    for (int at = 0; at < position->variant->province_count; at++) {
        DipUnit unit = position->cells[at].unit;
        shared |= unit.type && is_comrade(line, power, unit.power);
    }
    return shared && line->sound &&
           grasp(position, line->leader) == position->rules.centers_to_win - 1;
}

bool line_bind(const Line *line, const DipPosition *position, DipPower power, Vows *vows)
{
    if (line->leader == DIP_NONE || line->leader == power)
        return true;
    vows->any = true;
    mark_front(line, position, vows);
    bool cautious = must_not_advance(line, position, power);
    for (int at = 0; at < position->variant->province_count; at++) {
        const DipCell *cell = &position->cells[at];
        DipPower whose =
            (DipPower)(cell->unit.type && cell->owner != power ? cell->unit.power : cell->owner);
        vows->barred[at] |=
            is_comrade(line, power, whose) || (cautious && vows->nearness[at] >= FRONT_DEPTH);
    }
    bool kept = true;
    for (const DipOrder *post = line->posts; post < line->posts + line->count; post++) {
        if (post->unit.power != power) {
            vows->barred[order_destination(position->variant, post)] |= post->kind == DIP_MOVE;
            continue;
        }
        const DipOrder *promised = vows_order(vows, post->unit);
        if (promised)
            kept &= order_same(promised, post) ||
                    (post->kind == DIP_HOLD && promised->kind != DIP_MOVE);
        else if (vows->order_count < MAX_VOWED_ORDERS)
            vows->orders[vows->order_count++] = *post;
    }
    return kept;
}
