#include "adjudicator/diplomat/search.h"

#include <math.h>

#include "adjudicator/diplomat/contenders.h"
#include "adjudicator/diplomat/policy.h"

enum {
    WORK_PROVINCES = 75, /* the board on which a unit of work buys TRIALS_A_WORK */
    WORK_UNITS = 3,      /* and the size of power; with 13 more units, it buys half */
    DOUBLING_UNITS = 13,
    TRIALS_A_WORK = 6,
    FEWEST_TRIALS = 1000,
    OWN_SEEDS = 6, /* the guesses that are candidates from the start */
    RIVAL_SEEDS = 3,
    FEWEST_GUESSES = 6,
    TRIALS_PER_GUESS = 300,
    MOST_ROUNDS = 10,
    FEWEST_MATCHES = 8, /* before their result is believed */
    SMALLEST_CLIMB = 180,
};

static const double LEAST_ATTENTION = 0.02;
static const double ROUND_ROOT = 35; /* n rounds take the square of n times this, in trials */

/* How far the policy of each style, and not a search in the rival's place, says what it will do. */
static const double PEOPLE_PREDICTABLE = 0.95, SEARCH_PREDICTABLE = 0.8;
static const double OWN_HUMANITY = 0.25; /* the share of my first ideas that come from people */

/* In centers. */
static const double RUT_COST = 0.03; /* times the square of the failures in a row */
static const double DOUBT = 0.15;    /* how far a plan may trail, if all rivals are unforeseeable */
static const double OPEN_HOME_COST = 1, BROKEN_LINE_COST = 5;

static const double LAST_MATCH_SHARE = 0.2, MATCH_SHARE = 0.15, RIVALS_SHARE = 0.5;

/* How much a rival's units can meddle with mine, or with my centers. */
static int contact(const Search *search, const Contender *rival)
{
    const DipPosition *position = search->situation->position;
    const Force *force = &rival->planner.force;
    int count = 0;
    for (int i = 0; i < force->count; i++) {
        DipSpots moves = dip_moves(position->variant, force->units[i]);
        bool near = false;
        for (int m = 0; m < moves.count && !near; m++) {
            DipProvince to = dip_province_of(position->variant, moves.spots[m]);
            DipSpots borders = position->variant->provinces[to].borders;
            near = position->cells[to].owner == search->situation->power ||
                   search->me->planner.force.index[to] != DIP_NONE;
            for (int b = 0; b < borders.count; b++)
                near |= search->me->planner.force.index[borders.spots[b]] != DIP_NONE;
        }
        count += near;
    }
    return count;
}

/* The attentions add up to the odds that a unit near mine does something unforeseen. */
static void share_attention(Search *search)
{
    int total = 0;
    for (int i = 0; i < search->contender_count; i++) {
        Contender *rival = &search->contenders[i];
        int units = rival == search->me ? 0 : contact(search, rival);
        rival->attention = units * (1 - rival->predictable) * (1 - rival->belief->habit->idle);
        total += units;
    }
    for (int i = 0; total && i < search->contender_count; i++)
        search->contenders[i].attention /= total;
}

static void make_guesses(Search *search, Contender *contender)
{
    const Force *force = &contender->planner.force;
    int64_t wanted = contender == search->me || contender->attention > 0
                         ? search->most_trials / TRIALS_PER_GUESS
                         : 0;
    contender->guess_count = (int)CLAMP(wanted, FEWEST_GUESSES, MAX_GUESSES);
    contender->guesses = g_new(DipOrder, (size_t)contender->guess_count * (size_t)force->count);
    const Situation *situation = search->situation;
    const Habit *habit = contender->belief->habit;
    g_autoptr(Menu) menu = menu_new(&contender->planner, situation->atlas, situation->past,
                                    situation->weights->policies[STYLE_SEARCH]);
    double humanity = contender == search->me ? OWN_HUMANITY : habit_humanity(habit);
    for (int i = 0; i < contender->guess_count; i++) {
        Style style =
            i + 0.5 < (1 - humanity) * contender->guess_count ? STYLE_SEARCH : STYLE_PEOPLE;
        menu_use(menu, situation->weights->policies[style]);
        habit_fit(habit, style, menu);
        policy_draw(menu, 1, search->rng, contender->guesses + i * force->count);
    }
}

static void seed_candidates(Search *search, Contender *contender)
{
    const Planner *planner = &contender->planner;
    DipOrder plan[DIP_MAX_PROVINCES];
    for (int seed = 0; seed < (contender == search->me ? OWN_SEEDS : RIVAL_SEEDS); seed++) {
        plan_copy(&planner->force, plan, search_draw_guess(search, contender));
        plan_repair(planner, plan, search->rng);
        search_add_candidate(contender, plan)->regret = 0.1;
    }
    plan_stand_fast(planner, plan, search->rng);
    search_add_candidate(contender, plan)->regret = 0.02;
}

static void seat_contender(Search *search, DipPower power)
{
    Contender *contender = &search->contenders[search->contender_count];
    planner_init(&contender->planner, search->situation->position, power);
    if (contender->planner.force.count == 0) {
        planner_clear(&contender->planner);
        return;
    }
    contender->belief = &search->situation->beliefs[power];
    contender->evaluator = situation_evaluator(search->situation, power);
    contender->planner.vows = contender->belief->vows;
    line_bind(&search->line, search->situation->position, power, &contender->planner.vows);
    double humanity = habit_humanity(contender->belief->habit);
    if (power != search->situation->power)
        contender->predictable =
            humanity * PEOPLE_PREDICTABLE + (1 - humanity) * SEARCH_PREDICTABLE;
    contender->offset = search->scene_length;
    search->scene_length += contender->planner.force.count;
    search->contender_count++;
    if (power == search->situation->power)
        search->me = contender;
}

/* Where the networks are rough, what has really happened counts for more. */
static void find_ruts(Search *search)
{
    double cost = RUT_COST / search->me->evaluator.faith;
    const Force *force = &search->me->planner.force;
    for (int unit = 0; unit < force->count; unit++) {
        const Trace *trace = recollection_stayer(search->situation->past, force->position->variant,
                                                 force->units[unit]);
        if (trace && trace->order.kind == DIP_MOVE)
            search->ruts[search->rut_count++] =
                (Rut){unit, trace->order.to, cost * (trace->repeats + 1) * (trace->repeats + 1)};
    }
}

static int64_t affordable_trials(const Search *search)
{
    int provinces = MAX(search->situation->position->variant->province_count, WORK_PROVINCES);
    int units = MAX(search->me->planner.force.count - WORK_UNITS, 0);
    return MAX(search->effort->work * TRIALS_A_WORK * WORK_PROVINCES / provinces * DOUBLING_UNITS /
                   (DOUBLING_UNITS + units),
               FEWEST_TRIALS);
}

Search *search_new(const Situation *situation, const DipEffort *effort, Rng *rng)
{
    const DipVariant *variant = situation->position->variant;
    Search *search = g_new0(Search, 1);
    search->situation = situation;
    search->effort = effort;
    search->rng = rng;
    line_find(&search->line, situation->position, situation->power);
    search->contenders = g_new0(Contender, (size_t)variant->power_count);
    for (int power = 0; power < variant->power_count; power++)
        seat_contender(search, (DipPower)power);
    g_assert(search->me);
    search->most_trials = affordable_trials(search);
    find_ruts(search);
    share_attention(search);
    for (int i = 0; i < search->contender_count; i++) {
        Contender *contender = &search->contenders[i];
        make_guesses(search, contender);
        if (contender == search->me || contender->attention >= LEAST_ATTENTION)
            seed_candidates(search, contender);
    }
    return search;
}

void search_free(Search *search)
{
    for (int i = 0; i < search->contender_count; i++) {
        Contender *contender = &search->contenders[i];
        for (int c = 0; c < contender->candidate_count; c++)
            g_free(contender->candidates[c].plan);
        planner_clear(&contender->planner);
        g_free(contender->guesses);
    }
    g_free(search->contenders);
    g_free(search);
}

static const Candidate *add_answer(Search *search, Contender *contender, double trials)
{
    DipOrder plan[DIP_MAX_PROVINCES];
    plan_copy(&contender->planner.force, plan, search_draw_candidate(search, contender)->plan);
    search_climb(search, contender, (int64_t)trials, plan);
    return search_add_candidate(contender, plan);
}

/* Each power answers the others' candidates. Returns my own latest answer. */
static const Candidate *answer_round(Search *search, double trials)
{
    int64_t start = search->trials;
    for (int i = 0; i < search->contender_count && !search->stopped; i++) {
        Contender *rival = &search->contenders[i];
        double share = trials * RIVALS_SHARE * rival->attention;
        if (rival != search->me && rival->candidate_count &&
            rng_unit(search->rng) * SMALLEST_CLIMB < share)
            add_answer(search, rival, MAX(share, SMALLEST_CLIMB));
    }
    double left = trials - (double)(search->trials - start);
    return add_answer(search, search->me, MAX(left, trials / 3));
}

/* Draws from my average strategy, without the candidates that are rare or plainly worse. */
static const Candidate *draw_strategy(Search *search, int rounds)
{
    const Contender *me = search->me;
    const Candidate *choice = &me->candidates[0];
    double most_played = 0, doubt = 0;
    for (int i = 0; i < me->candidate_count; i++) {
        most_played = MAX(most_played, me->candidates[i].played);
        if (me->candidates[i].earned > choice->earned)
            choice = &me->candidates[i];
    }
    for (int i = 0; i < search->contender_count; i++)
        doubt += search->contenders[i].attention;
    double good_enough = choice->earned - rounds * DOUBT * doubt, total = 0;
    for (int i = 0; i < me->candidate_count; i++) {
        const Candidate *candidate = &me->candidates[i];
        if (candidate->played < most_played / 5 || candidate->earned < good_enough)
            continue;
        total += candidate->played;
        if (rng_unit(search->rng) * total < candidate->played)
            choice = candidate;
    }
    return choice;
}

static void match(Search *search, double trials, DipOrder *plan)
{
    int rounds = search_match(search, (int64_t)trials);
    if (rounds >= FEWEST_MATCHES)
        plan_copy(&search->me->planner.force, plan, draw_strategy(search, rounds)->plan);
}

/* `plan` always holds something fit to play, since time may run out at any moment. */
size_t search_plan(Search *search, double share, DipOrder *plan)
{
    const Force *force = &search->me->planner.force;
    double trials = share * (double)search->most_trials;
    int rounds = CLAMP((int)(sqrt(trials) / ROUND_ROOT), 2, MOST_ROUNDS);
    double each = trials * (1 - LAST_MATCH_SHARE) / rounds;
    search_match(search, (int64_t)(each * MATCH_SHARE));
    plan_copy(force, plan, search_draw_candidate(search, search->me)->plan);
    for (int round = 0; round < rounds && !search->stopped; round++) {
        const Candidate *answer = answer_round(search, each * (1 - MATCH_SHARE));
        if (round == 0 || !search->stopped)
            plan_copy(force, plan, answer->plan);
        match(search, each * MATCH_SHARE + (round == rounds - 1) * trials * LAST_MATCH_SHARE, plan);
    }
    return (size_t)force->count;
}

/* Whether a foreigner could walk into a province while vows keep all my units from it. In the
 * spring a friend's word will do, since there is time to answer a stab. */
static bool is_left_open(const Search *search, const Vows *vows, DipProvince at)
{
    const DipPosition *position = search->situation->position;
    DipPowerSet harmless =
        position->phase.season == DIP_SPRING ? search->me->belief->sides.friends : 0;
    bool menaced = false;
    for (int from = 0; from < position->variant->province_count; from++) {
        DipUnit unit = position->cells[from].unit;
        if (!unit.type || (from != at && !dip_borders(position->variant, unit, at)))
            continue;
        const DipOrder *promised = vows_order(vows, unit);
        if (unit.power != search->situation->power)
            menaced |= !(harmless & DIP_POWER_BIT(unit.power));
        else if (!promised || order_destination(position->variant, promised) == at)
            return false;
    }
    return menaced;
}

static int count_open_homes(const Search *search, const Vows *vows)
{
    const DipPosition *position = search->situation->position;
    DipPower me = search->situation->power;
    int count = 0;
    for (DipProvince at = 0; at < position->variant->province_count; at++)
        count += position->variant->provinces[at].home == me && position->cells[at].owner == me &&
                 is_left_open(search, vows, at);
    return count;
}

double search_alternative(Search *search, double share, const Vows *vows, const DipOrder *plan,
                          DipOrder *other)
{
    Contender *me = search->me;
    int64_t trials = (int64_t)(share * (double)search->most_trials);
    Vows usual = me->planner.vows;
    me->planner.vows = *vows;
    double risk = OPEN_HOME_COST *
                  (count_open_homes(search, vows) - count_open_homes(search, &me->belief->vows));
    if (!line_bind(&search->line, search->situation->position, search->situation->power,
                   &me->planner.vows))
        risk += BROKEN_LINE_COST;
    plan_copy(&me->planner.force, other, plan);
    plan_repair(&me->planner, other, search->rng);
    search_climb(search, me, trials * 3 / 4, other);
    me->planner.vows = usual;

    /* Fresh scenes, since the climb flatters its result. */
    g_autofree DipOrder *scene = g_new(DipOrder, (size_t)search->scene_length);
    int64_t count = CLAMP(trials / 48, 8, 64);
    double gain = 0;
    for (int64_t i = 0; i < count; i++) {
        search_draw_scene(search, scene);
        gain += search_try(search, me, other, scene) - search_try(search, me, plan, scene);
    }
    return gain / (double)count - MAX(risk, 0);
}
