/* A tournament: a game that stays forming, whose players are its entrants and whose settings are
 * its boards'. All that has come of it is read afresh from those boards. */
#pragma once
#include "db/tournament.h"
#include "judge/game/game.h"

/* A finished game, as it counts for one person. */
typedef struct {
    const Game *board;
    int side;
    int centers;
    double score;
} Outing;

typedef struct {
    int64_t person_id;
    char *address;
    const Seat *entry; /* NULL for someone who has withdrawn, or who only took over a seat */
    GArray *outings;   /* Outing, by round */
    int byes;
    double score;
    int rank; /* equal scores share one */
} Competitor;

typedef struct {
    Game *game;
    GPtrArray *boards;      /* BoardRow */
    GPtrArray *competitors; /* Competitor, best first */
    int rounds_begun;
    int boards_in_play;
} Tournament;

/* Makes a tournament of a game that has just been created. */
void tournament_found(Game *game);

/* Its name must leave room for a round and a board's letters. */
enum { LONGEST_TOURNAMENT_NAME = 14 };

/* The tournament that a game is, or is a board of; or NULL. */
Game *tournament_around(Game *game);

Tournament *tournament_read(Game *game);
void tournament_free(Tournament *tournament);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tournament, tournament_free)

/* A board's game; NULL if it is damaged. */
Game *tournament_board(const Tournament *tournament, const BoardRow *row);

/* The competitor who has this address among his own, or NULL. */
Competitor *tournament_competitor(const Tournament *tournament, const char *address);

/* Whether its last round has been played out. */
bool tournament_is_decided(const Tournament *tournament);

/* Whether a reader may see who stands where. Beside the boards' results, that tells who played
 * what. `reader` is a seat in the tournament, or NULL for the public. */
bool tournament_shows_players(const Tournament *tournament, const Seat *reader);

/* Whether nobody did better with that power: by score, then by centers. Nothing earns no award. */
bool outing_is_best(const Tournament *tournament, const Outing *outing);
