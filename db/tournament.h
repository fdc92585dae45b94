/* A tournament's boards and byes. The tournament itself is a row of db/game.h. */
#pragma once
#include "db/db.h"

typedef struct {
    int64_t id; /* of the board's game */
    int64_t tournament_id;
    int round;
    int64_t told_end; /* the game's ended_at when the entrants were last told of it */
} BoardRow;

/* In the order in which they were made. */
GPtrArray *db_boards(Db *db, int64_t tournament_id);
void db_board_add(Db *db, const BoardRow *row);
void db_board_set_told(Db *db, int64_t game_id, int64_t told_end);

int db_rounds_begun(Db *db, int64_t tournament_id);

/* The tournament of which a game is a board, or 0. */
int64_t db_tournament_of(Db *db, int64_t game_id);

/* Whether another board of the same round is unfinished. */
bool db_round_goes_on(Db *db, int64_t game_id);

/* Ids of the tournaments, newest first. */
GArray *db_tournaments(Db *db);
void db_tournament_add(Db *db, int64_t game_id);

/* One that a tick must look at, or 0. A change in a board's result makes it so. */
int64_t db_tournament_due(Db *db);
void db_tournament_set_due(Db *db, int64_t tournament_id, bool due);

/* How many of its boards are unfinished. */
int db_boards_in_play(Db *db, int64_t tournament_id);

void db_bye_add(Db *db, int64_t tournament_id, int round, const char *address);

/* An address for each round that it sat out. */
GPtrArray *db_byes(Db *db, int64_t tournament_id);
