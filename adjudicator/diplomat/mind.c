#include "adjudicator/diplomat/mind.h"

#include "adjudicator/diplomat/book.h"
#include "adjudicator/diplomat/placement.h"

enum {
    MOST_PHASES_STUDIED = 25,   /* at once: five years */
    WORK_A_PHASE_STUDIED = 500, /* so that study takes a small part of the time */
};

static const double TRUSTED = 0.7;
static const double STAB_SHARE = 0.2;           /* of the work, when there is a friend to stab */
static const double PROMISED_ORDER_WORTH = 1.5; /* in centers: a friend has planned on it */
static const double PLACEMENT_NOISE = 0.01;

void mind_catch_up(DipPlayer *player, const DipRecord *record, Rng *rng G_GNUC_UNUSED)
{
    if (!player->atlas) {
        player->atlas = atlas_new(record->variant);
        player->forecaster = forecaster_new(player->weights->value);
    }
    ledger_review(&player->ledger, record);
    recollection_of(&player->past, record, record->steps->len - 1);
}

/* Habits are not kept in a seat's memory, since the record has all that they come from. */
static void study_habits(DipPlayer *player, const DipRecord *record, const DipEffort *effort)
{
    int now = dip_phase_index(dip_record_last(record)->position.phase);
    int64_t affordable =
        CLAMP(effort->work / WORK_A_PHASE_STUDIED, DIP_PHASES_A_YEAR, MOST_PHASES_STUDIED);
    int first = MAX(player->observed, now - (int)affordable);
    for (size_t i = 0; i + 1 < record->steps->len; i++) {
        DipPhase phase = dip_record_step(record, i)->position.phase;
        if (phase.kind == DIP_MOVEMENT && dip_phase_index(phase) >= first)
            habits_observe(player->habits, player->atlas, player->weights, record, i,
                           ~DIP_POWER_BIT(player->power));
    }
    player->observed = now;
}

static void believe(const DipPlayer *player, const DipPosition *position, DipPower other,
                    Belief *beliefs)
{
    const Ledger *ledger = &player->ledger;
    Belief *belief = &beliefs[other], *own = &beliefs[player->power];
    belief->habit = &player->habits[other];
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
    own->habit = &player->habits[player->power];
    own->sides.enemies = ledger_enemies(&player->ledger);
    ledger_vows(&player->ledger, position, player->power, EVERY_POWER, &own->vows);
    for (int other = 0; other < position->variant->power_count; other++)
        if (other != player->power)
            believe(player, position, (DipPower)other, beliefs);
    return (Situation){position,           player->power, player->atlas, player->weights,
                       player->forecaster, &player->past, beliefs};
}

void situation_clear(Situation *situation)
{
    g_clear_pointer(&situation->beliefs, g_free);
}

static size_t place_units(const Situation *situation, Rng *rng, DipOrder *orders)
{
    const Belief *own = &situation->beliefs[situation->power];
    Evaluator evaluator = situation_evaluator(situation, situation->power);
    return placement_best(&evaluator, situation->position, &own->vows, PLACEMENT_NOISE, rng,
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
    int promised = situation->beliefs[player->power].vows.order_count - vows.order_count;
    DipOrder stab[DIP_MAX_PROVINCES];
    if (search_alternative(search, STAB_SHARE, &vows, orders, stab) >
        friendship_worth(player, situation->position, ally) + PROMISED_ORDER_WORTH * promised)
        memcpy(orders, stab, count * sizeof *orders);
    return count;
}

size_t mind_orders(DipPlayer *player, const DipRecord *record, const DipEffort *effort, Rng *rng,
                   DipOrder *orders)
{
    const DipPosition *position = &dip_record_last(record)->position;
    g_auto(Situation) situation = mind_situation(player, position);
    if (position->phase.kind != DIP_MOVEMENT)
        return place_units(&situation, rng, orders);
    if (!force_exists(position, player->power))
        return 0;
    if (player->kind == DIP_PLAYER_DIPLOMAT)
        study_habits(player, record, effort);
    size_t count = open_from_book(&situation, rng, orders);
    return count ? count : move_units(player, &situation, effort, rng, orders);
}
