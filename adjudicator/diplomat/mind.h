/* The inside of a player: what it remembers from phase to phase. */
#pragma once
#include "adjudicator/diplomat/habits.h"
#include "adjudicator/diplomat/ledger.h"
#include "adjudicator/diplomat/search.h"

/* Phases are numbered by dip_phase_index, and DIP_NONE is "never". */
struct DipPlayer {
    DipPlayerKind kind;
    DipPower power;
    const DipWeights *weights;
    Atlas *atlas; /* these two are made when first needed */
    Forecaster *forecaster;
    Ledger ledger;
    Habit habits[DIP_MAX_POWERS];
    Recollection past;
    int observed; /* the phase before which `habits` has learned from all orders */
    int ordered;  /* the last phase in which it gave orders */
    int spoke;    /* the last phase that it opened */
};

static inline bool mind_searches(const DipPlayer *player)
{
    return player->kind == DIP_PLAYER_DIPLOMAT || player->kind == DIP_PLAYER_WARY;
}

static inline bool is_near_victory(const DipPosition *position, int centers)
{
    return 4 * centers >= 3 * position->rules.centers_to_win;
}

/* Learns from the phases played since it last looked. The rest depend on this. */
void mind_catch_up(DipPlayer *player, const DipRecord *record, Rng *rng);

/* The caller frees its `beliefs` with situation_clear. */
Situation mind_situation(const DipPlayer *player, const DipPosition *position);
void situation_clear(Situation *situation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Situation, situation_clear)

/* The orders of a searching player. */
size_t mind_orders(DipPlayer *player, const DipRecord *record, const DipEffort *effort, Rng *rng,
                   DipOrder *orders);
