/* Games to learn from, kept in far less memory than their records. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "adjudicator/diplomat/atlas.h"
#include "adjudicator/diplomat/recollection.h"

typedef struct Turn Turn;

/* One phase. The last of a game has no orders. */
struct Turn {
    const Atlas *atlas;
    const Turn *previous; /* or NULL */
    DipPhase phase;
    DipPosition *position; /* with no cells past its board's, so copy it by turn_position */
    DipOrder *orders;
    size_t order_count;
    bool held_out;
};

/* Every twentieth game that is read from a file is held out of training. */
enum { HELD_OUT_EVERY = 20 };

typedef struct {
    GHashTable *atlases; /* by the name of the board */
    GPtrArray *turns;    /* game after game */
    int count;
} Games;

/* Games that share another's boards may be merged with it. Threads may share boards that have been
 * read. */
Games *games_new(const Games *sharing_with);
void games_free(Games *games);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Games, games_free)

/* Adds a file of records, each of which starts with a `game` line. Exits if it cannot. */
void games_read(Games *games, const char *path);

/* Adds a turn to the last game; or, if `previous` is NULL, starts a game. */
Turn *games_add(Games *games, const Turn *previous, const DipPosition *position,
                const DipOrder *orders, size_t count);

/* Moves all the games of `from` to the end of `games`. */
void games_merge(Games *games, Games *from);

/* Of a built-in board, as read from the source tree. Exits if it cannot. */
const Atlas *games_atlas(Games *games, const char *name);

void turn_position(const Turn *turn, DipPosition *position);

/* What a player remembers once `turn`, which may be NULL, is played. */
void turn_recall(const Turn *turn, const Atlas *atlas, Recollection *past);
