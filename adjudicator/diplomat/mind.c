#include "adjudicator/diplomat/mind.h"

#include "adjudicator/diplomat/book.h"
#include "adjudicator/diplomat/legal.h"
#include "adjudicator/diplomat/placement.h"

enum { MOST_PHASES_STUDIED = 15 }; /* at once: three years */

static const double TRUSTED = 0.7;
static const double STAB_SHARE = 0.2; /* of the work, when there is a friend to stab */
static const double PLACEMENT_NOISE = 0.01;

void mind_catch_up(DipPlayer *player, const DipRecord *record, Rng *rng)
{
    if (!player->atlas)
        player->atlas = atlas_new(record->variant);
    ledger_review(&player->ledger, record);
    int now = dip_phase_index(dip_record_last(record)->position.phase);
    int first = MAX(player->studied, now - MOST_PHASES_STUDIED);
    for (size_t i = 0; player->kind == DIP_PLAYER_DIPLOMAT && i + 1 < record->steps->len; i++) {
        const DipStep *step = dip_record_step(record, i);
        DipPhase phase = step->position.phase;
        if (phase.kind == DIP_MOVEMENT && dip_phase_index(phase) >= first)
            habits_observe(player->habits, step, ~DIP_POWER_BIT(player->power), rng);
    }
    player->studied = now;
}

static void believe(const DipPlayer *player, const DipPosition *position, DipPower other,
                    Belief *beliefs)
{
    const Ledger *ledger = &player->ledger;
    Belief *belief = &beliefs[other], *own = &beliefs[player->power];
    if (player->kind == DIP_PLAYER_DIPLOMAT) {
        belief->predictable = habit_predictability(&player->habits[other]);
        belief->idle = player->habits[other].idle;
    }
    belief->loyal = ledger_trust(ledger, other);
    ledger_vows(ledger, position, other, DIP_POWER_BIT(other), &belief->vows);
    if (!(ledger_friends(ledger) & DIP_POWER_BIT(other)))
        return;
    belief->sides.friends = belief->sides.trusted = DIP_POWER_BIT(player->power);
    own->sides.friends |= DIP_POWER_BIT(other);
    if (belief->loyal >= TRUSTED)
        own->sides.trusted |= DIP_POWER_BIT(other);
}

Situation mind_situation(const DipPlayer *player, const DipPosition *position)
{
    Belief *beliefs = g_new0(Belief, (size_t)position->variant->power_count);
    Belief *own = &beliefs[player->power];
    own->loyal = 1;
    own->sides.enemies = ledger_enemies(&player->ledger);
    ledger_vows(&player->ledger, position, player->power, EVERY_POWER, &own->vows);
    for (int other = 0; other < position->variant->power_count; other++)
        if (other != player->power)
            believe(player, position, (DipPower)other, beliefs);
    return (Situation){position, player->power, player->atlas, player->weights, beliefs};
}

void situation_clear(Situation *situation)
{
    g_clear_pointer(&situation->beliefs, g_free);
}

typedef struct {
    const Situation *situation;
    Evaluator evaluator;
    Rng *rng;
} Placer;

static int choose_placement(const DipPosition *board, const GArray *options, void *data)
{
    Placer *placer = data;
    const Vows *vows = &placer->situation->beliefs[placer->situation->power].vows;
    int best = 0;
    double best_score = -G_MAXDOUBLE;
    for (guint i = 0; i < options->len; i++) {
        const DipOrder *order = dip_orders_at(options, i);
        DipPosition after;
        dip_position_copy(&after, board);
        placement_apply(&after, order);
        double score =
            evaluate(&placer->evaluator, &after) + PLACEMENT_NOISE * rng_unit(placer->rng);
        if (score > best_score && !vows_forbid(vows, board->variant, order)) {
            best = (int)i;
            best_score = score;
        }
    }
    return best;
}

static size_t place_units(const Situation *situation, Rng *rng, DipOrder *orders)
{
    Placer placer = {.situation = situation, .rng = rng};
    evaluator_init(&placer.evaluator, situation->atlas, situation->weights, situation->position,
                   situation->power, situation->beliefs[situation->power].sides);
    return placement_orders(situation->position, situation->power, choose_placement, &placer, rng,
                            orders);
}

static size_t open_from_book(const Situation *situation, Rng *rng, DipOrder *orders)
{
    Planner planner;
    planner_init(&planner, situation->position, situation->power);
    planner.vows = situation->beliefs[situation->power].vows;
    size_t count = book_opening(&planner, rng, orders) ? (size_t)planner.force.count : 0;
    planner_clear(&planner);
    return count;
}

static DipPower any_friend(const DipPlayer *player, Rng *rng)
{
    DipPowerSet friends = ledger_friends(&player->ledger);
    DipPower choice = DIP_NONE;
    for (int power = 0, seen = 0; power < DIP_MAX_POWERS; power++)
        if ((friends & DIP_POWER_BIT(power)) && rng_below(rng, ++seen) == 0)
            choice = (DipPower)power;
    return choice;
}

/* In centers: its help, the front that it spares me, and my good name. */
static double friendship_worth(const DipPlayer *player, const DipPosition *position, DipPower ally)
{
    DipCounts counts;
    dip_position_count(position, &counts);
    return 0.5 + ledger_trust(&player->ledger, ally) * (1.5 + 0.25 * counts.units[ally]);
}

/* Plans twice, loyal and stabbing, and stabs only for more than the friend is worth. */
static size_t move_units(const DipPlayer *player, const Situation *situation,
                         const DipEffort *effort, Rng *rng, DipOrder *orders)
{
    g_autoptr(Search) search = search_new(situation, effort, rng);
    DipPower ally = any_friend(player, rng);
    size_t count = search_plan(search, ally == DIP_NONE ? 1 : 1 - STAB_SHARE, orders);
    if (ally == DIP_NONE)
        return count;
    Vows vows;
    ledger_vows(&player->ledger, situation->position, player->power, ~DIP_POWER_BIT(ally), &vows);
    DipOrder stab[DIP_MAX_PROVINCES];
    if (search_alternative(search, STAB_SHARE, &vows, orders, stab) >
        friendship_worth(player, situation->position, ally))
        memcpy(orders, stab, count * sizeof *orders);
    return count;
}

size_t mind_orders(DipPlayer *player, const DipRecord *record, const DipEffort *effort, Rng *rng,
                   DipOrder *orders)
{
    mind_catch_up(player, record, rng);
    const DipPosition *position = &dip_record_last(record)->position;
    g_auto(Situation) situation = mind_situation(player, position);
    if (position->phase.kind != DIP_MOVEMENT)
        return place_units(&situation, rng, orders);
    if (!force_exists(position, player->power))
        return 0;
    size_t count = open_from_book(&situation, rng, orders);
    return count ? count : move_units(player, &situation, effort, rng, orders);
}
