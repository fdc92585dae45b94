#include "adjudicator/diplomat/contenders.h"

#include "adjudicator/diplomacy/movement.h"

enum { TRIALS_BETWEEN_CLOCKS = 200, TRIALS_AN_EVALUATION = 7 };

double search_penalty(const Search *search, const Contender *contender, const DipOrder *plan)
{
    if (contender != search->me)
        return 0;
    double cost = 0;
    for (const Rut *rut = search->ruts; rut < search->ruts + search->rut_count; rut++) {
        const DipOrder *order = &plan[rut->unit];
        if (order->kind != DIP_MOVE || order->to != rut->to)
            continue;
        DipUnit there = search->after.cells[order_destination(search->after.variant, order)].unit;
        cost += there.type && there.power == order->unit.power ? 0 : rut->cost;
    }
    return cost;
}

void search_resolve(Search *search, const Contender *contender, const DipOrder *plan,
                    DipOrder *scene)
{
    const DipEffort *effort = search->effort;
    search->trials++;
    if (search->trials >= search->next_clock && effort->should_stop) {
        search->stopped |= effort->should_stop(effort->data);
        search->next_clock = search->trials + TRIALS_BETWEEN_CLOCKS;
    }
    plan_copy(&contender->planner.force, scene + contender->offset, plan);
    dip_resolve_movement(search->situation->position, scene, (size_t)search->scene_length,
                         &search->after, NULL);
    search->hash = hash_of_units(&search->after);
}

double search_value(Search *search, const Contender *contender)
{
    int64_t made = search->verdicts.made;
    double value =
        evaluate_once(&contender->evaluator, &search->after, search->hash, &search->verdicts);
    search->trials += TRIALS_AN_EVALUATION * (search->verdicts.made - made);
    return value;
}

double search_try(Search *search, const Contender *contender, const DipOrder *plan, DipOrder *scene)
{
    search_resolve(search, contender, plan, scene);
    return search_value(search, contender) - search_penalty(search, contender, plan);
}

bool search_may_go_on(const Search *search, int64_t until)
{
    return !search->stopped && search->trials < until;
}

const Candidate *search_draw_candidate(Search *search, const Contender *contender)
{
    double total = 0;
    for (int i = 0; i < contender->candidate_count; i++)
        total += contender->candidates[i].regret;
    double left = total * rng_unit(search->rng);
    for (int i = 0; i < contender->candidate_count; i++) {
        left -= contender->candidates[i].regret;
        if (left < 0)
            return &contender->candidates[i];
    }
    return &contender->candidates[rng_below(search->rng, contender->candidate_count)];
}

const DipOrder *search_draw_guess(Search *search, const Contender *contender)
{
    int guess = rng_below(search->rng, contender->guess_count);
    return contender->guesses + guess * contender->planner.force.count;
}

static void draw_plan(Search *search, const Contender *contender, DipOrder *plan)
{
    const Belief *belief = contender->belief;
    const Force *force = &contender->planner.force;
    if (rng_unit(search->rng) < belief->habit->idle) {
        for (int i = 0; i < force->count; i++)
            plan[i] = order_to_hold(force->units[i]);
        return;
    }
    bool betrays = belief->vows.any && rng_unit(search->rng) >= belief->loyal;
    if (!betrays && contender->candidate_count && rng_unit(search->rng) >= contender->predictable) {
        /* A rival may well play a plan that regret has dropped. */
        bool strays = contender != search->me && rng_below(search->rng, 10) == 0;
        const Candidate *any =
            &contender->candidates[rng_below(search->rng, contender->candidate_count)];
        plan_copy(force, plan, (strays ? any : search_draw_candidate(search, contender))->plan);
        return;
    }
    plan_copy(force, plan, search_draw_guess(search, contender));
    if (belief->vows.any && !betrays)
        plan_repair(&contender->planner, plan, search->rng);
}

void search_draw_scene(Search *search, DipOrder *scene)
{
    for (int i = 0; i < search->contender_count; i++)
        draw_plan(search, &search->contenders[i], scene + search->contenders[i].offset);
}

Candidate *search_add_candidate(Contender *contender, const DipOrder *plan)
{
    const Force *force = &contender->planner.force;
    Candidate *slot = &contender->candidates[0];
    double top_regret = 0;
    for (int i = 0; i < contender->candidate_count; i++) {
        Candidate *candidate = &contender->candidates[i];
        if (plan_same(force, candidate->plan, plan))
            return candidate;
        top_regret = MAX(top_regret, candidate->regret);
        if (candidate->played + candidate->regret < slot->played + slot->regret)
            slot = candidate;
    }
    if (contender->candidate_count < MAX_CANDIDATES) {
        slot = &contender->candidates[contender->candidate_count++];
        slot->plan = g_new(DipOrder, (size_t)force->count);
    }
    /* The newest answer is likely to be good, so it starts level with the best. */
    *slot = (Candidate){.plan = slot->plan, .regret = top_regret};
    plan_copy(force, slot->plan, plan);
    return slot;
}
