/* Hill climbing, in which a change that starts badly is dropped before it has met every scene. */
#include <math.h>

#include "adjudicator/diplomat/contenders.h"

enum { FEWEST_SCENES = 3, MOST_SCENES = 96, TRIALS_PER_UNIT_AND_SCENE = 6, MOST_REPEATS = 40 };

/* Of the changes, those that copy a part of one of the policy's plans, and of another candidate. */
static const double GUESS_SHARE = 0.3, CANDIDATE_SHARE = 0.08;

/* A change that costs this much in all the scenes so far is not worth a longer look. */
static const double SLACK = 0.12;

typedef struct {
    Search *search;
    const Contender *contender;
    int count;
    DipOrder *scenes;
    double scores[MOST_SCENES]; /* of the best plan so far */
} Slope;

static double try_in(Slope *slope, int scene, const DipOrder *plan)
{
    return search_try(slope->search, slope->contender, plan,
                      slope->scenes + scene * slope->search->scene_length);
}

static bool is_hopeless(double sum, double squares, int seen, int count)
{
    double spread = sqrt(MAX(squares - sum * sum / seen, 0));
    return seen >= 2 && sum + (spread + SLACK) * (1 - (double)seen / count) < 0;
}

/* If a plan beats the best so far, takes its scores as the ones to beat. */
static bool is_better(Slope *slope, const DipOrder *plan)
{
    double scores[MOST_SCENES], sum = 0, squares = 0;
    int first = rng_below(slope->search->rng, slope->count);
    for (int seen = 1; seen <= slope->count; seen++) {
        int scene = (first + seen) % slope->count;
        scores[scene] = try_in(slope, scene, plan);
        double gain = scores[scene] - slope->scores[scene];
        sum += gain;
        squares += gain * gain;
        if (is_hopeless(sum, squares, seen, slope->count))
            return false;
    }
    if (sum <= 1e-9)
        return false;
    memcpy(slope->scores, scores, (size_t)slope->count * sizeof *scores);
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
    Slope slope = {search, contender, count, scenes, {0}};
    for (int scene = 0; scene < count; scene++) {
        search_draw_scene(search, scenes + scene * search->scene_length);
        slope.scores[scene] = try_in(&slope, scene, plan);
    }
    DipOrder changed[DIP_MAX_PROVINCES];
    for (int repeats = 0; repeats < MOST_REPEATS && search_may_go_on(search, until);) {
        plan_copy(force, changed, plan);
        change(search, contender, changed);
        repeats = plan_same(force, changed, plan) ? repeats + 1 : 0;
        if (!repeats && is_better(&slope, changed))
            plan_copy(force, plan, changed);
    }
}
