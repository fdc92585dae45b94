/* Regret matching, with regrets floored at 0 and late rounds weighted more. */
#include "adjudicator/diplomat/contenders.h"

static void update(Search *search, Contender *contender, DipOrder *scene, int round)
{
    const Force *force = &contender->planner.force;
    DipOrder drawn[DIP_MAX_PROVINCES];
    plan_copy(force, drawn, scene + contender->offset);
    int count = contender->candidate_count;
    double scores[MAX_CANDIDATES], total = 0, expected = 0;
    for (int i = 0; i < count; i++) {
        scores[i] = search_try(search, contender, contender->candidates[i].plan, scene);
        total += contender->candidates[i].regret;
    }
    for (int i = 0; i < count; i++) {
        double odds = total > 0 ? contender->candidates[i].regret / total : 1.0 / count;
        expected += odds * scores[i];
        contender->candidates[i].played += odds * round;
    }
    for (int i = 0; i < count; i++) {
        Candidate *candidate = &contender->candidates[i];
        candidate->regret = MAX(candidate->regret + scores[i] - expected, 0);
        candidate->earned += scores[i];
    }
    plan_copy(force, scene + contender->offset, drawn);
}

static void start_afresh(Contender *contender)
{
    for (int i = 0; i < contender->candidate_count; i++)
        contender->candidates[i].played = contender->candidates[i].earned = 0;
}

int search_match(Search *search, int64_t trials)
{
    int64_t until = search->trials + trials;
    g_autofree DipOrder *scene = g_new(DipOrder, (size_t)search->scene_length);
    for (int i = 0; i < search->contender_count; i++)
        start_afresh(&search->contenders[i]);
    int round = 0;
    while (search_may_go_on(search, until)) {
        round++;
        search_draw_scene(search, scene);
        for (int i = 0; i < search->contender_count; i++) {
            Contender *contender = &search->contenders[i];
            if (contender == search->me ||
                (contender->candidate_count && rng_unit(search->rng) < 2 * contender->attention))
                update(search, contender, scene, round);
        }
    }
    return round;
}
