#include "adjudicator/diplomat/habits.h"

#include <math.h>

#include "adjudicator/diplomat/policy.h"

static const double FADING = 0.9;
static const double HUMAN_PRIOR = -0.5; /* in log odds */
/* In log odds for each nat. It is below 1 because a power's orders are far from independent. */
static const double CREDULITY = 0.25;
static const float PRIOR = 20;     /* the evidence for the policy as it was learned */
static const float DAMPING = 1.5F; /* since the weights overlap */
static const float SHARED = 0.5F;  /* how much of what one power shows is supposed of the others */

/* What some orders say about each weight of a policy's output. */
typedef struct {
    float slope[NET_WIDTH], evidence[NET_WIDTH];
} Finding;

void habit_fit(const Habit *habit, Style style, Menu *menu)
{
    for (int i = 0; i < NET_WIDTH; i++) {
        float weight = (float)menu->net[NET_OUTPUT].at[i] + habit->fits[style].tilt[i] * NET_ONE;
        menu->output.at[i] = (int16_t)CLAMP(weight, -NET_LARGEST, NET_LARGEST);
    }
}

static void add_order(Finding *finding, const PolicyOdds *odds, int given)
{
    float mean[NET_WIDTH] = {0}, square[NET_WIDTH] = {0};
    for (int choice = 0; choice < odds->count; choice++)
        for (int i = 0; i < NET_WIDTH; i++) {
            float level = (float)MAX(odds->sums[choice].at[i], 0) / NET_ONE;
            mean[i] += odds->odds[choice] * level;
            square[i] += odds->odds[choice] * level * level;
        }
    for (int i = 0; i < NET_WIDTH; i++) {
        float slope = (float)MAX(odds->sums[given].at[i], 0) / NET_ONE - mean[i];
        finding->slope[i] += slope;
        finding->evidence[i] += (square[i] - mean[i] * mean[i] + slope * slope) / 2;
    }
}

/* Returns the policy's surprise at a plan. */
static double follow(const Menu *menu, const DipOrder *plan, Finding *finding)
{
    double surprise = 0;
    g_auto(PolicyDraft) draft;
    policy_draft_init(&draft, menu);
    for (int unit = 0; unit < menu->planner->force.count; unit++) {
        int given = menu_find(menu, unit, &plan[unit]);
        if (given == DIP_NONE)
            continue;
        PolicyOdds odds;
        policy_weigh(&draft, unit, 1, &odds);
        policy_choose(&draft, given);
        surprise -= log(odds.odds[given - odds.first]);
        add_order(finding, &odds, given - odds.first);
    }
    return surprise;
}

/* A step of Newton's method, one weight at a time. */
static void learn(Fit *fit, const Finding *finding, float share)
{
    for (int i = 0; i < NET_WIDTH; i++) {
        fit->evidence[i] += share * finding->evidence[i];
        fit->tilt[i] += share * finding->slope[i] / (PRIOR + DAMPING * fit->evidence[i]);
    }
}

static void observe(Habit *habit, const Atlas *atlas, const DipWeights *weights,
                    const Recollection *past, const Planner *planner, const DipStep *step,
                    Finding findings[STYLES])
{
    DipOrder plan[DIP_MAX_PROVINCES];
    force_find_plan(&planner->force, (const DipOrder *)step->orders->data, step->orders->len, plan);
    bool idle = force_is_idle(&planner->force, plan);
    habit->idle = idle ? (habit->idle + 0.9) / 2 : 0;
    if (idle)
        return;
    g_autoptr(Menu) menu = menu_new(planner, atlas, past, weights->policies[0]);
    for (Style style = 0; style < STYLES; style++) {
        menu_use(menu, weights->policies[style]);
        habit_fit(habit, style, menu);
        Fit *fit = &habit->fits[style];
        fit->surprise = FADING * fit->surprise + follow(menu, plan, &findings[style]);
    }
}

void habits_observe(Habit habits[DIP_MAX_POWERS], const Atlas *atlas, const DipWeights *weights,
                    const DipRecord *record, size_t step, DipPowerSet powers)
{
    const DipStep *played = dip_record_step(record, step);
    int count = record->variant->power_count;
    g_autofree Recollection *past = g_new(Recollection, 1);
    recollection_of(past, record, step);
    g_autofree Finding *findings = g_new0(Finding, (size_t)count * STYLES);
    for (DipPower power = 0; power < (DipPower)count; power++) {
        if (!(powers & DIP_POWER_BIT(power)) || !force_exists(&played->position, power))
            continue;
        Planner planner;
        planner_init(&planner, &played->position, power);
        observe(&habits[power], atlas, weights, past, &planner, played, &findings[power * STYLES]);
        planner_clear(&planner);
    }
    for (int power = 0; power < count; power++)
        for (int teacher = 0; teacher < count; teacher++)
            for (int style = 0; style < STYLES; style++)
                learn(&habits[power].fits[style], &findings[teacher * STYLES + style],
                      teacher == power ? 1 : SHARED);
}

double habit_humanity(const Habit *habit)
{
    double lead = habit->fits[STYLE_SEARCH].surprise - habit->fits[STYLE_PEOPLE].surprise;
    return 1 / (1 + exp(-CREDULITY * lead - HUMAN_PRIOR));
}
