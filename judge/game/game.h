/* A game in memory. Load it, change it, and the transaction saves it: row, settings and seats. */
#pragma once
#include "db/game.h"
#include "db/seat.h"
#include "db/turn.h"
#include "judge/game/judge.h"
#include "judge/game/settings.h"

typedef struct {
    Judge *judge;
    GameRow *row;
    Settings settings;
    const Ruleset *rules;
    char *board;       /* or NULL */
    TurnRow *turn_row; /* the turn being played; while forming, the start */
    Turn *turn;        /* the same, with the orders on file */
    GPtrArray *seats;  /* once started, every side has exactly one */

    /* While set, this seat is mailed no start or results: its own answer is about to show them. */
    const Seat *told_at_the_door;
} Game;

/* for_each_seat (seat, game) …  The body may not add or remove seats. */
#define for_each_seat(seat, game)                                                                  \
    for (Seat **seat##_at = (Seat **)(game)->seats->pdata, *(seat);                                \
         seat##_at && seat##_at < (Seat **)(game)->seats->pdata + (game)->seats->len &&            \
         ((seat) = *seat##_at);                                                                    \
         seat##_at++)

/* The judge owns a game, and gives the same one each time, until the transaction ends.
 * NULL if there is none. A damaged game is NULL too, and fails the transaction. */
Game *game_named(Judge *judge, const char *name);
Game *game_with_id(Judge *judge, int64_t id);

/* For lists of games: a damaged one is NULL, with an error, and the transaction goes on. */
Game *game_try(Judge *judge, int64_t id, GError **error);

/* The same, but NULL for an unlisted game, which is then not loaded. */
Game *game_try_listed(Judge *judge, int64_t id);

/* Hands a new game, whose row has been saved, to its judge. Returns it. */
Game *game_keep(Game *game);

/* Makes `turn`, which the game then owns, the one being played, in a new row. */
void game_put_turn(Game *game, Turn *turn);

/* A stored position of this game, with no orders. */
Turn *game_open_turn(const Game *game, const TurnRow *row, GError **error);
TurnSetup game_turn_setup(const Game *game, const TurnRow *row);

/* A played turn, adjudicated again so that it has its outcomes. `next` gets what it led to. */
Turn *turn_replay(const Game *game, const TurnRow *row, Turn **next, GError **error);

/* The seat of the player of a side, or NULL. */
Seat *game_player(const Game *game, int side);
Seat *game_seat_with_id(const Game *game, int64_t id);

/* The first seat in one of some roles that has exactly this address, or NULL. */
Seat *game_seat_at(const Game *game, const char *address, unsigned roles);

int game_count_seats(const Game *game, unsigned roles);

/* A tournament is a game that stays forming: see judge/club/tournament.h. */
bool game_is_tournament(const Game *game);
bool game_takes_entries(const Game *tournament);

/* How many more players a forming game needs. A tournament needs none, and is never full. */
int game_players_needed(const Game *game);
bool game_is_full(const Game *game);

/* Whether the powers have been dealt. */
bool game_has_started(const Game *game);

/* Whether it was made by PLAY for one person against the computer. Such a game has no master. */
bool game_is_solitary(const Game *game);

/* Nobody is late in a game made by PLAY, but tools that read Diplomacy's reports need the lines. */
bool game_shows_deadline(const Game *game);

/* The zone that its `clock` and `days` go by. The caller unrefs it. */
GTimeZone *game_zone(const Game *game);

/* For play/transaction alone. */
void game_save(Game *game, Time wake_at);

/* For repairs: a game with only its row, rules, board and seats, which the caller owns. */
Game *game_read_rows(Judge *judge, int64_t id, GError **error);
void game_free(Game *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)
