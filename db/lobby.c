#include "db/lobby.h"

#include "db/sql.h"

/* Word for word as in the index game_listed, or SQLite would not use that. */
#define IS_LISTED "instr(settings, char(10) || 'listed 1')"

GArray *db_lobby_listed(Db *db, GameState state, int64_t before, int most)
{
    return sql_numbers(db,
                       "SELECT id FROM game INDEXED BY game_listed WHERE state = ?1 AND id < ?2"
                       " AND " IS_LISTED " ORDER BY id DESC LIMIT ?3",
                       WITH(INT(state), INT(before), INT(most)));
}

GArray *db_lobby_vacancies(Db *db, int most)
{
    return sql_numbers(db,
                       "SELECT DISTINCT game_id FROM seat INDEXED BY seat_left"
                       " CROSS JOIN game ON game.id = game_id WHERE standing AND state & ?1"
                       " AND " IS_LISTED " ORDER BY game_id DESC LIMIT ?2",
                       WITH(INT(GAME_RUNNING | GAME_PAUSED), INT(most)));
}

GArray *db_lobby_finished(Db *db, const char *address, int most)
{
    return sql_numbers(db,
                       "SELECT DISTINCT game.id FROM seat CROSS JOIN game ON game.id = game_id"
                       " WHERE address = ?1 AND state = ?2 ORDER BY ended_at DESC LIMIT ?3",
                       WITH(TEXT(address), INT(GAME_OVER), INT(most)));
}
