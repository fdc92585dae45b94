#include "adjudicator/diplomat/habits.h"

#include "adjudicator/diplomat/greedy.h"
#include "adjudicator/diplomat/legal.h"

enum { SAMPLES = 12 };

static const double FADING = 0.9;

/* foreseen / expected is about 1 for `greedy`, and under a half for a player that searches. */
static const double PRIOR_RATIO = 0.7, PRIOR_WEIGHT = 1.5;
static const double UNPREDICTABLE = 0.55, PREDICTABLE = 0.9, MOST_SHARE = 0.9;

static void find_plan(const Force *force, const DipStep *step, DipOrder *plan)
{
    for (int i = 0; i < force->count; i++)
        plan[i] = order_to_hold(force->units[i]);
    for (guint i = 0; i < step->orders->len; i++) {
        const DipOrder *order = dip_orders_at(step->orders, i);
        int unit = force->index[unit_province(force->position, order->unit)];
        if (unit != DIP_NONE)
            plan[unit] = *order;
    }
}

static bool is_idle(const Force *force, const DipOrder *plan)
{
    for (int i = 0; i < force->count; i++)
        if (plan[i].kind != DIP_HOLD)
            return false;
    return true;
}

static void observe(Habit *habit, const Force *force, const DipStep *step, Rng *rng)
{
    DipOrder played[DIP_MAX_PROVINCES], samples[2][DIP_MAX_PROVINCES];
    find_plan(force, step, played);
    GreedyValues values;
    greedy_values(&values, force->position, force->power);
    int foreseen = 0, expected = 0;
    greedy_plan(force, &values, rng, samples[1]);
    for (int sample = 0; sample < SAMPLES; sample++) {
        greedy_plan(force, &values, rng, samples[sample % 2]);
        for (int i = 0; i < force->count; i++) {
            foreseen += order_same(&samples[sample % 2][i], &played[i]);
            expected += order_same(&samples[0][i], &samples[1][i]);
        }
    }
    habit->foreseen = FADING * habit->foreseen + (double)foreseen / SAMPLES;
    habit->expected = FADING * habit->expected + (double)expected / SAMPLES;
    habit->idle = is_idle(force, played) ? (habit->idle + 0.9) / 2 : 0;
}

void habits_observe(Habit habits[DIP_MAX_POWERS], const DipStep *step, DipPowerSet powers, Rng *rng)
{
    for (int power = 0; power < step->position.variant->power_count; power++) {
        if (!(powers & DIP_POWER_BIT(power)))
            continue;
        Force force;
        force_muster(&force, &step->position, (DipPower)power);
        if (force.count)
            observe(&habits[power], &force, step, rng);
    }
}

double habit_predictability(const Habit *habit)
{
    double ratio =
        (habit->foreseen + PRIOR_RATIO * PRIOR_WEIGHT) / (habit->expected + PRIOR_WEIGHT);
    return MOST_SHARE * CLAMP((ratio - UNPREDICTABLE) / (PREDICTABLE - UNPREDICTABLE), 0, 1);
}
