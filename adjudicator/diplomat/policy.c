#include "adjudicator/diplomat/policy.h"

#include <math.h>

typedef enum { NOT_OWN, UNDECIDED, AGREES, DIFFERS, SWAPS, STANCES } Stance;

enum { ORDER_KINDS = DIP_CONVOY + 1, BALLOTS = 128 };

static const float BALLOT_SHARPNESS = 1.8F;
static const float NEGLIGIBLE = -12; /* in log odds below the best */

void policy_draft_init(PolicyDraft *draft, const Menu *menu)
{
    const Force *force = &menu->planner->force;
    draft->menu = menu;
    draft->decided = 0;
    for (int unit = 0; unit < force->count; unit++) {
        draft->chosen[unit] = DIP_NONE;
        draft->pledged[unit] = 0;
    }
    memset(draft->arriving, 0, (size_t)force->position->variant->province_count);
    draft->supports = g_new0(uint8_t, 2 * (size_t)menu->choices->len);
    draft->convoys = draft->supports + menu->choices->len;
}

void policy_draft_clear(PolicyDraft *draft)
{
    g_clear_pointer(&draft->supports, g_free);
}

/* Counts a choice in, with `step` 1, or out again, with -1. */
static void count_choice(PolicyDraft *draft, int index, int step)
{
    const Choice *choice = menu_choice(draft->menu, index);
    draft->chosen[choice->unit] = step > 0 ? index : DIP_NONE;
    draft->decided += step;
    if (choice->order.kind == DIP_MOVE)
        draft->arriving[choice->goal] += (uint8_t)step;
    if (choice->helped == DIP_NONE)
        return;
    (choice->order.kind == DIP_CONVOY ? draft->convoys : draft->supports)[choice->helped] +=
        (uint8_t)step;
    draft->pledged[menu_choice(draft->menu, choice->helped)->unit] += (uint8_t)step;
}

void policy_choose(PolicyDraft *draft, int choice)
{
    count_choice(draft, choice, 1);
}

/* What the power's own unit in a move's way does. To agree is to leave. */
static Stance stance_ahead(const PolicyDraft *draft, const Choice *move, DipProvince from)
{
    int unit = draft->menu->planner->force.index[move->goal];
    if (unit == DIP_NONE || draft->chosen[unit] == DIP_NONE)
        return unit == DIP_NONE ? NOT_OWN : UNDECIDED;
    const Choice *ahead = menu_choice(draft->menu, draft->chosen[unit]);
    if (ahead->order.kind != DIP_MOVE)
        return DIFFERS;
    return ahead->goal == from ? SWAPS : AGREES;
}

static Stance stance_of_helped(const PolicyDraft *draft, const Choice *help)
{
    if (help->helped == DIP_NONE)
        return NOT_OWN;
    int chosen = draft->chosen[menu_choice(draft->menu, help->helped)->unit];
    if (chosen == DIP_NONE)
        return UNDECIDED;
    const Choice *deed = menu_choice(draft->menu, chosen);
    bool moves = deed->order.kind == DIP_MOVE;
    bool fits = help->order.kind == DIP_SUPPORT_HOLD ? !moves : moves && deed->goal == help->goal;
    return fits ? AGREES : DIFFERS;
}

static void describe(const PolicyDraft *draft, int index, DipProvince from, Clues *clues)
{
    const Menu *menu = draft->menu;
    const Choice *choice = menu_choice(menu, index);
    bool moves = choice->order.kind == DIP_MOVE;
    int deed = choice->helped == DIP_NONE ? index : choice->helped;
    int kept = moves ? index : menu->first[choice->unit];
    bool lets_down = draft->pledged[choice->unit] > draft->supports[kept] + draft->convoys[kept];
    Stance stance = moves ? stance_ahead(draft, choice, from) : stance_of_helped(draft, choice);
    Answer kind = among((int)choice->order.kind, ORDER_KINDS);
    Quiz quiz = quiz_start(clues, SURVEY_DRAFT_ROWS);
    quiz_note(&quiz,
              both(both(kind, among((int)stance, STANCES)),
                   both(whether(draft->arriving[choice->goal]), among(draft->supports[deed], 3))));
    quiz_note(&quiz, both(both(kind, whether(lets_down)),
                          both(whether(draft->arriving[from]),
                               among(3 * draft->decided / menu->planner->force.count, 3))));
    quiz_note(&quiz, all_three(kind, whether(menu_choice(menu, deed)->by_sea),
                               whether(draft->convoys[deed])));
    quiz_end(&quiz, clues, POLICY_ROWS);
}

void policy_weigh(const PolicyDraft *draft, int unit, float sharpness, PolicyOdds *odds)
{
    const Menu *menu = draft->menu;
    odds->first = menu->first[unit];
    odds->count = menu->first[unit + 1] - odds->first;
    DipProvince from = menu_choice(menu, odds->first)->goal;
    float best = -G_MAXFLOAT, total = 0;
    for (int i = 0; i < odds->count; i++) {
        describe(draft, odds->first + i, from, &odds->clues[i]);
        odds->sums[i] =
            net_add(menu->net, &odds->clues[i], &menu_choice(menu, odds->first + i)->sum);
        odds->odds[i] = sharpness * net_output(&menu->output, &odds->sums[i]);
        best = MAX(best, odds->odds[i]);
    }
    for (int i = 0; i < odds->count; i++)
        total += odds->odds[i] = expf(MAX(odds->odds[i] - best, NEGLIGIBLE));
    for (int i = 0; i < odds->count; i++)
        odds->odds[i] /= total;
}

/* Draws a choice, or without `rng` takes the likeliest. */
static int pick(const PolicyOdds *odds, Rng *rng)
{
    int best = 0;
    float total = 0;
    for (int i = 0; i < odds->count; i++) {
        total += odds->odds[i];
        best = odds->odds[i] > odds->odds[best] ? i : best;
    }
    float left = rng ? total * (float)rng_unit(rng) : 0;
    for (int i = 0; rng && i < odds->count; i++)
        if ((left -= odds->odds[i]) < 0)
            return odds->first + i;
    return odds->first + best;
}

static void write_plan(const PolicyDraft *draft, DipOrder *plan)
{
    for (int unit = 0; unit < draft->menu->planner->force.count; unit++)
        plan[unit] = menu_choice(draft->menu, draft->chosen[unit])->order;
}

/* Chooses again for a unit, among what is sure to be sound. */
static void amend(PolicyDraft *draft, int unit, bool may_move, float sharpness, Rng *rng)
{
    PolicyOdds odds;
    count_choice(draft, draft->chosen[unit], -1);
    policy_weigh(draft, unit, sharpness, &odds);
    for (int i = 0; i < odds.count; i++) {
        const Choice *choice = menu_choice(draft->menu, odds.first + i);
        if (choice->order.kind == DIP_MOVE ? choice->by_sea || !may_move
                                           : stance_of_helped(draft, choice) == DIFFERS)
            odds.odds[i] = 0;
    }
    policy_choose(draft, pick(&odds, rng));
}

static void amend_void_help(PolicyDraft *draft, bool may_move, float sharpness, Rng *rng)
{
    for (int unit = 0; unit < draft->menu->planner->force.count; unit++)
        if (stance_of_helped(draft, menu_choice(draft->menu, draft->chosen[unit])) == DIFFERS)
            amend(draft, unit, may_move, sharpness, rng);
}

/* A new move can make other help void, so the last round allows none. */
static void finish(PolicyDraft *draft, float sharpness, Rng *rng, DipOrder *plan)
{
    const Force *force = &draft->menu->planner->force;
    write_plan(draft, plan);
    for (int unit = 0; unit < force->count; unit++)
        if (menu_choice(draft->menu, draft->chosen[unit])->by_sea &&
            plan_strands(force, plan, &plan[unit]))
            amend(draft, unit, true, sharpness, rng);
    amend_void_help(draft, true, sharpness, rng);
    amend_void_help(draft, false, sharpness, rng);
    write_plan(draft, plan);
}

void policy_draw(const Menu *menu, float sharpness, Rng *rng, DipOrder *plan)
{
    int count = menu->planner->force.count, turns[DIP_MAX_PROVINCES];
    for (int unit = 0; unit < count; unit++)
        turns[unit] = unit;
    rng_shuffle(rng, turns, count);
    g_auto(PolicyDraft) draft;
    policy_draft_init(&draft, menu);
    for (int i = 0; i < count; i++) {
        PolicyOdds odds;
        policy_weigh(&draft, turns[i], sharpness, &odds);
        policy_choose(&draft, pick(&odds, rng));
    }
    finish(&draft, sharpness, rng, plan);
}

static void count_votes(const Menu *menu, int *votes)
{
    Rng rng = rng_seeded(1);
    for (int ballot = 0; ballot < BALLOTS; ballot++) {
        DipOrder plan[DIP_MAX_PROVINCES];
        policy_draw(menu, BALLOT_SHARPNESS, &rng, plan);
        for (int unit = 0; unit < menu->planner->force.count; unit++)
            votes[menu_find(menu, unit, &plan[unit])]++;
    }
}

/* Whether a choice would undo, or be undone by, those already made. */
static bool clashes(const PolicyDraft *draft, const Choice *choice)
{
    if (choice->order.kind != DIP_MOVE)
        return stance_of_helped(draft, choice) == DIFFERS;
    DipProvince from = menu_choice(draft->menu, draft->menu->first[choice->unit])->goal;
    return draft->arriving[choice->goal] || stance_ahead(draft, choice, from) >= DIFFERS;
}

/* The likeliest order of each unit is not its part in the likeliest plan, so many plans vote. */
void policy_likeliest(const Menu *menu, DipOrder *plan)
{
    g_autofree int *votes = g_new0(int, menu->choices->len);
    count_votes(menu, votes);
    g_auto(PolicyDraft) draft;
    policy_draft_init(&draft, menu);
    while (draft.decided < menu->planner->force.count) {
        int surest = DIP_NONE;
        for (int i = 0; i < (int)menu->choices->len; i++)
            if (draft.chosen[menu_choice(menu, i)->unit] == DIP_NONE &&
                (surest == DIP_NONE || votes[i] > votes[surest]) &&
                !clashes(&draft, menu_choice(menu, i)))
                surest = i;
        policy_choose(&draft, surest);
    }
    finish(&draft, 1, NULL, plan);
}
