/* Computer players of Diplomacy (docs/diplomats.md). Players share nothing, so each thread may run
 * its own. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "adjudicator/diplomacy/record.h"

typedef enum {
    DIP_PLAYER_DIPLOMAT, /* searches, and learns how predictable each opponent is */
    DIP_PLAYER_WARY,     /* the same search, assuming nothing about its opponents */
    DIP_PLAYER_GREEDY,   /* David Norman's DumbBot */
    DIP_PLAYER_RANDOM,
    DIP_PLAYER_KINDS,
} DipPlayerKind;

/* "diplomat", "wary", "greedy" and "random". Names are found in any case. */
const char *dip_player_name(DipPlayerKind kind);
bool dip_player_find(const char *name, DipPlayerKind *kind);

/* How long to think. The same work and generator give the same orders, unless `should_stop` cuts
 * the search short. judge/base/thinking.h makes one from a number of milliseconds. */
typedef struct {
    int64_t work;                    /* in adjudications of a board of 75 provinces */
    bool (*should_stop)(void *data); /* may be NULL */
    void *data;
} DipEffort;

/* One power's player, with what it has learned and promised. It keeps no pointer to a record. */
typedef struct DipPlayer DipPlayer;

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
