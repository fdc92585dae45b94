/* Hill climbing, in which a change that starts badly is dropped before it has met every scene. */
#include <math.h>

#include "adjudicator/diplomat/contenders.h"

enum {
    FEWEST_SCENES = 3,
    MOST_SCENES = 96,
    TRIALS_PER_UNIT_AND_SCENE = 25,
    MOST_REPEATS = 40,
    SCORES_AVERAGED = 4, /* for an effect; older ones fade, since the plan has changed */
};

/* Of the changes, those that copy a part of one of the policy's plans, and of another candidate. */
static const double GUESS_SHARE = 0.3, CANDIDATE_SHARE = 0.08;

/* A change that costs this much in all the scenes so far is not worth a longer look. */
static const double SLACK = 0.12, LEAST_GAIN = 0.002;

/* How a plan does in one scene. */
typedef struct {
    uint64_t hash;
    double value, penalty;
} Showing;

typedef struct {
    Search *search;
    const Contender *contender;
    int count;
    DipOrder *scenes;
    Showing best[MOST_SCENES]; /* of the best plan so far */
} Slope;

static void resolve_in(Slope *slope, int scene, const DipOrder *plan)
{
    search_resolve(slope->search, slope->contender, plan,
                   slope->scenes + scene * slope->search->scene_length);
}

static Showing show_in(Slope *slope, int scene, const DipOrder *plan)
{
    resolve_in(slope, scene, plan);
    return (Showing){slope->search->hash, search_value(slope->search, slope->contender),
                     search_penalty(slope->search, slope->contender, plan)};
}

/* The same difference in results, such as an army here and not there, is met in many scenes and
 * plans, and is worth much the same in all. So it is scored less often the more it is met. */
static double guess_gain(Slope *slope, int scene, const DipOrder *plan)
{
    Search *search = slope->search;
    const Showing *best = &slope->best[scene];
    resolve_in(slope, scene, plan);
    uint64_t key = key_for(&slope->contender->evaluator, search->hash - best->hash);
    Effect *effect = &search->effects[key % EFFECTS];
    if (effect->key != key)
        *effect = (Effect){.key = key};
    if (effect->met++ >= effect->scored * effect->scored * effect->scored) {
        double gain = search_value(search, slope->contender) - best->value;
        effect->scored++;
        effect->gain += (gain - effect->gain) / MIN(effect->scored, SCORES_AVERAGED);
    }
    return effect->gain + best->penalty - search_penalty(search, slope->contender, plan);
}

static bool is_hopeless(double sum, double squares, int seen, int count)
{
    double spread = sqrt(MAX(squares - sum * sum / seen, 0));
    return seen >= 2 && sum + (spread + SLACK) * (1 - (double)seen / count) < 0;
}

static bool is_promising(Slope *slope, const DipOrder *plan)
{
    double sum = 0, squares = 0;
    int first = rng_below(slope->search->rng, slope->count);
    for (int seen = 1; seen <= slope->count; seen++) {
        double gain = guess_gain(slope, (first + seen) % slope->count, plan);
        sum += gain;
        squares += gain * gain;
        if (is_hopeless(sum, squares, seen, slope->count))
            return false;
    }
    return sum > LEAST_GAIN * slope->count;
}

/* If a plan beats the best so far, takes its showings as the ones to beat. */
static bool is_better(Slope *slope, const DipOrder *plan)
{
    Showing showings[MOST_SCENES];
    double sum = 0;
    for (int scene = 0; scene < slope->count; scene++) {
        const Showing *best = &slope->best[scene];
        showings[scene] = show_in(slope, scene, plan);
        sum += (showings[scene].value - best->value) - (showings[scene].penalty - best->penalty);
    }
    if (sum <= 0)
        return false;
    memcpy(slope->best, showings, (size_t)slope->count * sizeof *showings);
    return true;
}

static void change(Search *search, const Contender *contender, DipOrder *plan)
{
    double way = rng_unit(search->rng);
    if (way >= GUESS_SHARE + CANDIDATE_SHARE) {
        plan_vary(&contender->planner, plan, search->rng);
        return;
    }
    const DipOrder *other = way < GUESS_SHARE ? search_draw_guess(search, contender)
                                              : search_draw_candidate(search, contender)->plan;
    plan_borrow(&contender->planner, plan, other, search->rng);
}

void search_climb(Search *search, const Contender *contender, int64_t trials, DipOrder *plan)
{
    const Force *force = &contender->planner.force;
    int64_t until = search->trials + trials;
    int64_t affordable = trials / (TRIALS_PER_UNIT_AND_SCENE * (force->count + 2));
    int count = (int)CLAMP(affordable, FEWEST_SCENES, MOST_SCENES);
    g_autofree DipOrder *scenes = g_new(DipOrder, (size_t)count * (size_t)search->scene_length);
    Slope slope = {search, contender, count, scenes, {{0}}};
    for (int scene = 0; scene < count; scene++) {
        search_draw_scene(search, scenes + scene * search->scene_length);
        slope.best[scene] = show_in(&slope, scene, plan);
    }
    DipOrder changed[DIP_MAX_PROVINCES];
    for (int repeats = 0; repeats < MOST_REPEATS && search_may_go_on(search, until);) {
        plan_copy(force, changed, plan);
        change(search, contender, changed);
        repeats = plan_same(force, changed, plan) ? repeats + 1 : 0;
        if (!repeats && is_promising(&slope, changed) && is_better(&slope, changed))
            plan_copy(force, plan, changed);
    }
}
