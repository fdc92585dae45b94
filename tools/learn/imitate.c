/* Fits a policy to the orders of seats that did more than hold. */
#include <math.h>

#include "adjudicator/diplomat/policy.h"
#include "tools/learn/lessons.h"
#include "tools/learn/trainer.h"

enum {
    TURNS_A_STEP = 16,
    NAMELESS_EVERY = 4, /* turn is seen as on a strange board, so that the policy can play those */
};

static const float SMALLEST_ERROR = 0.002F; /* that is worth the time to pass on */

typedef struct {
    Trainer *trainer;
    Rng *rng;
    Recollection past;
    double surprise;
    int orders, weighed, foreseen;
} Lesson;

static void blame(Trainer *trainer, const Menu *menu, const PolicyOdds *odds, int given)
{
    /* The errors must add up to 0, or all scores would drift. */
    float errors[MENU_MOST_CHOICES], total = 0;
    for (int i = 0; i < odds->count; i++)
        total += errors[i] = odds->odds[i] < SMALLEST_ERROR ? 0 : odds->odds[i];
    errors[given - odds->first] -= total;
    Slope whole = {0};
    for (int i = 0; i < odds->count; i++) {
        float error = errors[i];
        if (error == 0)
            continue;
        Slope slope = {0};
        trainer_blame_output(trainer, NET_OUTPUT, &odds->sums[i], error, &slope);
        trainer_blame_clues(trainer, &odds->clues[i], &slope);
        trainer_blame_clues(trainer, &menu_choice(menu, odds->first + i)->clues, &slope);
        for (int column = 0; column < NET_WIDTH; column++)
            whole.at[column] += slope.at[column];
    }
    trainer_blame_clues(trainer, &menu->unit_clues[menu_choice(menu, given)->unit], &whole);
}

/* Goes through the units in a random order, so that the policy can order them in any. */
static void follow(Lesson *lesson, const Menu *menu, const DipOrder *plan, bool learns)
{
    int count = menu->planner->force.count, units[DIP_MAX_PROVINCES];
    for (int unit = 0; unit < count; unit++)
        units[unit] = unit;
    rng_shuffle(lesson->rng, units, count);
    g_auto(PolicyDraft) draft;
    policy_draft_init(&draft, menu);
    for (int i = 0; i < count; i++) {
        int given = menu_find(menu, units[i], &plan[units[i]]);
        if (given == DIP_NONE)
            continue;
        PolicyOdds odds;
        policy_weigh(&draft, units[i], 1, &odds);
        policy_choose(&draft, given);
        lesson->surprise -= logf(odds.odds[given - odds.first]);
        lesson->weighed++;
        if (learns)
            blame(lesson->trainer, menu, &odds, given);
    }
}

static void guess(Lesson *lesson, const Menu *menu, const DipOrder *plan)
{
    DipOrder likeliest[DIP_MAX_PROVINCES];
    policy_likeliest(menu, likeliest);
    for (int unit = 0; unit < menu->planner->force.count; unit++) {
        lesson->orders++;
        lesson->foreseen += order_same(&likeliest[unit], &plan[unit]);
    }
}

static void study(Lesson *lesson, const Turn *turn, bool by_name)
{
    DipPosition position;
    turn_position(turn, &position);
    turn_recall(turn->previous, turn->atlas, &lesson->past);
    Atlas atlas = *turn->atlas;
    atlas.familiar &= by_name;
    for (DipPower power = 0; power < position.variant->power_count; power++) {
        Force force;
        force_muster(&force, &position, power);
        DipOrder plan[DIP_MAX_PROVINCES];
        force_find_plan(&force, turn->orders, turn->order_count, plan);
        if (force_is_idle(&force, plan))
            continue;
        Planner planner;
        planner_init(&planner, &position, power);
        g_autoptr(Menu) menu = menu_new(&planner, &atlas, &lesson->past, lesson->trainer->net);
        follow(lesson, menu, plan, !turn->held_out);
        if (turn->held_out)
            guess(lesson, menu, plan);
        planner_clear(&planner);
    }
}

void imitate_examine(Trainer *policy, const Games *games, bool by_name, Rng *rng)
{
    Lesson lesson = {.trainer = policy, .rng = rng};
    for (guint i = 0; i < games->turns->len; i++) {
        const Turn *turn = games->turns->pdata[i];
        if (turn->held_out && turn->phase.kind == DIP_MOVEMENT)
            study(&lesson, turn, by_name);
    }
    g_printerr("policy: %.2f%% of %d held-out orders foreseen%s; %.4f nats an order\n",
               100.0 * lesson.foreseen / lesson.orders, lesson.orders,
               by_name ? "" : " as on a strange board", lesson.surprise / lesson.weighed);
}

void imitate(Trainer *policy, const Games *games, Pace pace, Rng *rng)
{
    Lesson lesson = {.trainer = policy, .rng = rng};
    g_autofree int *turns = g_new(int, games->turns->len);
    int count = 0;
    for (guint i = 0; i < games->turns->len; i++) {
        const Turn *turn = games->turns->pdata[i];
        if (!turn->held_out && turn->phase.kind == DIP_MOVEMENT)
            turns[count++] = (int)i;
    }
    rng_shuffle(rng, turns, count);
    for (int i = 0; i < count; i++) {
        study(&lesson, games->turns->pdata[turns[i]], rng_below(rng, NAMELESS_EVERY) > 0);
        if ((i + 1) % TURNS_A_STEP == 0)
            trainer_step(policy, pace_at(pace, i, count));
    }
}
