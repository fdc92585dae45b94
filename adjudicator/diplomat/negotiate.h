/* A diplomat's side of a conversation. `greedy` and `random` say nothing.
 * Only a proposal is answered with a yes, and an answer never proposes, so all talk ends. */
#pragma once
#include "adjudicator/diplomat/message.h"
#include "adjudicator/diplomat/player.h"

/* Appends to `said` the DipMessages with which it opens a movement phase: proposals, and notice of
 * the deals that it ends. A second call in one phase says nothing. */
void dip_player_speak(DipPlayer *player, const DipRecord *record, DipPowerSet hearers,
                      const DipEffort *effort, Rng *rng, GArray *said);

/* Takes one message, and appends any answer to `said`: a proposal gets one DIP_ACCEPT or
 * DIP_DECLINE. Returns whether its deals changed, in which case its orders should be made again. */
bool dip_player_hear(DipPlayer *player, const DipRecord *record, const DipMessage *heard,
                     const DipEffort *effort, Rng *rng, GArray *said);

/* Appends the DipDeals that stand between it and another power. */
void dip_player_deals(DipPlayer *player, const DipRecord *record, DipPower party, GArray *deals);

/* Appends the DipDeals with the owner of a unit that this checked order of the unit would break. */
void dip_player_breaches(DipPlayer *player, const DipRecord *record, const DipOrder *order,
                         GArray *deals);
