#include "adjudicator/diplomat/contenders.h"

#include "adjudicator/diplomacy/movement.h"

enum { TRIALS_BETWEEN_CLOCKS = 32 };

static uint64_t hash_result(const DipPosition *after, DipPower power)
{
    uint64_t hash = (uint64_t)power + 1;
    for (int at = 0, end = after->variant->province_count; at < end; at++) {
        uint32_t unit, dislodged;
        memcpy(&unit, &after->cells[at].unit, sizeof unit);
        memcpy(&dislodged, &after->cells[at].dislodged, sizeof dislodged);
        uint64_t mixed = ((uint64_t)dislodged << 32 | unit) * 0x9e3779b97f4a7c15U;
        hash += (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9U;
    }
    return hash ^ hash >> 32;
}

static double cost_of_ruts(const Search *search, const DipOrder *plan)
{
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

double search_try(Search *search, const Contender *contender, const DipOrder *plan, DipOrder *scene)
{
    const DipEffort *effort = search->effort;
    if (++search->trials % TRIALS_BETWEEN_CLOCKS == 0 && effort->should_stop)
        search->stopped |= effort->should_stop(effort->data);
    plan_copy(&contender->planner.force, scene + contender->offset, plan);
    dip_resolve_movement(search->situation->position, scene, (size_t)search->scene_length,
                         &search->after, NULL);
    uint64_t hash = hash_result(&search->after, contender->planner.force.power);
    Verdict *verdict = &search->verdicts[hash % VERDICTS];
    if (verdict->hash != hash)
        *verdict = (Verdict){hash, evaluate(contender->evaluator, &search->after)};
    return verdict->score - (contender == search->me ? cost_of_ruts(search, plan) : 0);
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
