/* Computer players of Diplomacy (docs/diplomats.md). Players share nothing, so each thread may run
 * its own. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "adjudicator/diplomacy/record.h"
#include "adjudicator/diplomat/kinds.h"

/* "diplomat", "wary", "greedy", "random" and "mimic". Names are found in any case. */
const char *dip_player_name(DipPlayerKind kind);
bool dip_player_find(const char *name, DipPlayerKind *kind);

DipPlayer *dip_player_new(DipPlayerKind kind, DipPower power);
void dip_player_free(DipPlayer *player);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DipPlayer, dip_player_free)

/* Gives legal, complete orders for the record's last position, and returns their number: 0 if
 * nothing is owed. It never looks at pending orders. A new player may join a game in any phase. */
size_t dip_player_orders(DipPlayer *player, const DipRecord *record, const DipEffort *effort,
                         Rng *rng, DipOrder orders[DIP_MAX_PROVINCES]);

/* Whether it has given orders in the record's last phase. */
bool dip_player_has_ordered(const DipPlayer *player, const DipRecord *record);

/* Whether it would vote for a draw now. */
bool dip_player_accepts_draw(const DipPlayer *player, const DipRecord *record);

/* Its memory as lines of text, and the way back. Lines that cannot be read are forgotten. */
char *dip_player_save(const DipPlayer *player, const DipVariant *variant);
void dip_player_restore(DipPlayer *player, const DipVariant *variant, const char *text);
