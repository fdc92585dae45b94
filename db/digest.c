#include "db/digest.h"

#include "db/game.h"
#include "db/sql.h"

GArray *db_games_ended(Db *db, int64_t since)
{
    return sql_numbers(
        db, "SELECT id FROM game WHERE ended_at > 0 AND ended_at >= ?1 ORDER BY ended_at, id",
        WITH(INT(since)));
}

Bookmark db_bookmark(Db *db, int64_t now)
{
    return (Bookmark){now, sql_number(db, "SELECT max(id) FROM history", NULL),
                      sql_number(db, "SELECT max(id) FROM statement", NULL)};
}

GArray *db_games_heard_of(Db *db, const Bookmark *since)
{
    return sql_numbers(db,
                       "SELECT game_id FROM (SELECT game_id, id FROM history"
                       " WHERE id > ?1 AND at >= ?2 UNION ALL"
                       " SELECT game_id, 0 FROM statement WHERE id > ?3)"
                       " GROUP BY game_id ORDER BY max(id) DESC",
                       WITH(INT(since->history_id), INT(since->at), INT(since->statement_id)));
}

GArray *db_games_wanting_players(Db *db)
{
    return sql_numbers(db,
                       "SELECT id FROM game WHERE state = ?1 OR (state IN (?2, ?3) AND EXISTS"
                       " (SELECT 1 FROM seat WHERE game_id = game.id AND standing))"
                       " ORDER BY state = ?1, id",
                       WITH(INT(GAME_FORMING), INT(GAME_RUNNING), INT(GAME_PAUSED)));
}

uint64_t db_open_sides(Db *db, int64_t game_id)
{
    return (uint64_t)sql_number(
        db, "SELECT sum(1 << side) FROM seat WHERE game_id = ?1 AND side >= 0 AND standing",
        WITH(INT(game_id)));
}
