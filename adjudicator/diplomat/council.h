/* A diplomat's judgment of deals. */
#pragma once
#include "adjudicator/diplomat/mind.h"

/* What it knows as it talks. */
typedef struct {
    DipPlayer *player;
    Ledger *ledger;
    const DipRecord *record;
    const DipPosition *position;
    int phase; /* a dip_phase_index */
    DipCounts counts;
    const DipEffort *effort;
    Rng *rng;
} Council;

/* Brings the player up to date first. */
Council council_open(DipPlayer *player, const DipRecord *record, const DipEffort *effort, Rng *rng);

/* The powers that have a center within two moves of one of this power's units, or the reverse. */
DipPowerSet council_neighbors(const Council *council, DipPower power);

/* Whether a power other than `party` is near enough to fight, and is no friend. */
bool council_has_room(const Council *council, DipPower party);

/* Whether a power is ahead of me and close to winning. */
bool council_fears(const Council *council, DipPower power);

/* Whether it would take a power's word. */
bool council_trusts(const Council *council, DipPower power);

/* Whether a deal cannot be kept together with one of those that are offered, or agreed. */
bool council_conflicts(const Council *council, DipPower party, const DipDeal *deal,
                       PactState state);

/* Why it would decline a deal, or DIP_REASON_NONE. An order must have been checked. */
DipReason council_objection(const Council *council, DipPower party, const DipDeal *deal);
