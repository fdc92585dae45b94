/* What a diplomat says to a person beyond yes and no: answers, and questions of its own. */
#pragma once
#include "adjudicator/diplomat/player.h"
#include "adjudicator/diplomat/reply.h"
#include "adjudicator/english/press.h"

/* Takes a person's press. Appends the DipMessages that answer its proposals to `said`, and
 * DipReplies for the rest to `replies`. Returns whether its orders should be made again. */
bool dip_player_converse(DipPlayer *player, const DipRecord *record, DipPower party,
                         const DipPress *press, const DipEffort *effort, Rng *rng, GArray *said,
                         GArray *replies);

/* Each is true the first time that it is asked about a party, and never again. */
bool dip_player_meets(DipPlayer *player, DipPower party);
bool dip_player_teaches(DipPlayer *player, DipPower party);
