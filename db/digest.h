/* Questions that reach across all games, for the ladder and the zine. Lists are of games' ids. */
#pragma once
#include "db/db.h"

/* Those that ended at or after a time, the earliest first. */
GArray *db_games_ended(Db *db, int64_t since);

/* A place in all that has been published. */
typedef struct {
    int64_t at;
    int64_t history_id;
    int64_t statement_id;
} Bookmark;

Bookmark db_bookmark(Db *db, int64_t now);

/* Those with public mail or a statement after a bookmark, the most recently heard of first. */
GArray *db_games_heard_of(Db *db, const Bookmark *since);

/* Those that are forming, or are in play with an open seat. */
GArray *db_games_wanting_players(Db *db);

/* The sides whose seats are abandoned or in disorder. */
uint64_t db_open_sides(Db *db, int64_t game_id);
