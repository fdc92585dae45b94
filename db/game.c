#include "db/game.h"

#include "db/sql.h"

static const SqlColumn game_columns[] = {
    COLUMN(GameRow, name),
    COLUMN(GameRow, ruleset),
    COLUMN(GameRow, variant),
    COLUMN(GameRow, board_id),
    COLUMN(GameRow, state),
    COLUMN(GameRow, settings),
    COLUMN(GameRow, comment),
    COLUMN(GameRow, long_comment),
    COLUMN(GameRow, created_at),
    COLUMN(GameRow, started_at),
    COLUMN(GameRow, ended_at),
    COLUMN(GameRow, ending),
    COLUMN(GameRow, winners),
    COLUMN(GameRow, minor_winners),
    COLUMN(GameRow, deadline),
    COLUMN(GameRow, grace),
    COLUMN(GameRow, earliest),
    COLUMN(GameRow, changed_at),
    COLUMN(GameRow, revision),
    COLUMN(GameRow, stage),
    COLUMN(GameRow, process_asked),
    COLUMN(GameRow, nag_at),
    COLUMN(GameRow, nags),
    COLUMN(GameRow, wake_at),
    COLUMN(GameRow, timed_at),
    COLUMN(GameRow, stalled),
    COLUMN(GameRow, lost_from),
    COLUMN(GameRow, lost_to),
    {0},
};
static const SqlTable games = {"game", sizeof(GameRow), (GDestroyNotify)game_row_free,
                               game_columns};

void game_row_free(GameRow *row)
{
    sql_free_row(&games, row);
}

GameRow *db_game(Db *db, int64_t id)
{
    return sql_select_one(db, &games, "WHERE id = ?1", WITH(INT(id)));
}

void db_game_save(Db *db, GameRow *row)
{
    sql_save(db, &games, row);
}

int64_t db_game_id(Db *db, const char *name)
{
    return sql_number(db, "SELECT id FROM game WHERE name = lower(?1)", WITH(TEXT(name)));
}

GArray *db_games_in(Db *db, unsigned states)
{
    return sql_numbers(db,
                       "SELECT id FROM game WHERE state IN (?1 & 1, ?1 & 2, ?1 & 4, ?1 & 8)"
                       " ORDER BY id",
                       WITH(INT(states)));
}

GArray *db_games_due(Db *db, int64_t now)
{
    return sql_numbers(db,
                       "SELECT id FROM game WHERE wake_at > 0 AND wake_at <= ?1 ORDER BY wake_at",
                       WITH(INT(now)));
}

int64_t db_games_next_wake(Db *db)
{
    return sql_number(db, "SELECT min(wake_at) FROM game WHERE wake_at > 0", NULL);
}

void db_game_set_wake(Db *db, int64_t id, int64_t wake_at)
{
    sql_run(db, "UPDATE game SET wake_at = ?2 WHERE id = ?1", WITH(INT(id), INT(wake_at)));
}

int64_t db_board_keep(Db *db, const char *text)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    sql_run(db, "INSERT OR IGNORE INTO board (digest, text) VALUES (?1, ?2)",
            WITH(TEXT(digest), TEXT(text)));
    return sql_number(db, "SELECT id FROM board WHERE digest = ?1", WITH(TEXT(digest)));
}

char *db_board_text(Db *db, int64_t id)
{
    return sql_text(db, "SELECT text FROM board WHERE id = ?1", WITH(INT(id)));
}
