#include "db/tournament.h"

#include "db/sql.h"

static const SqlColumn board_columns[] = {
    COLUMN(BoardRow, tournament_id),
    COLUMN(BoardRow, round),
    COLUMN(BoardRow, told_end),
    {0},
};
static const SqlTable boards = {"tournament_board", sizeof(BoardRow), g_free, board_columns};

GPtrArray *db_boards(Db *db, int64_t tournament_id)
{
    return sql_select(db, &boards, "WHERE tournament_id = ?1 ORDER BY id",
                      WITH(INT(tournament_id)));
}

void db_board_add(Db *db, const BoardRow *row)
{
    sql_run(db, "INSERT INTO tournament_board (id, tournament_id, round) VALUES (?1, ?2, ?3)",
            WITH(INT(row->id), INT(row->tournament_id), INT(row->round)));
}

void db_board_set_told(Db *db, int64_t game_id, int64_t told_end)
{
    sql_run(db, "UPDATE tournament_board SET told_end = ?2 WHERE id = ?1",
            WITH(INT(game_id), INT(told_end)));
}

int db_rounds_begun(Db *db, int64_t tournament_id)
{
    return (int)sql_number(db, "SELECT max(round) FROM tournament_board WHERE tournament_id = ?1",
                           WITH(INT(tournament_id)));
}

int64_t db_tournament_of(Db *db, int64_t game_id)
{
    return sql_number(db, "SELECT tournament_id FROM tournament_board WHERE id = ?1",
                      WITH(INT(game_id)));
}

bool db_round_goes_on(Db *db, int64_t game_id)
{
    return sql_number(db,
                      "SELECT 1 FROM tournament_board own"
                      " JOIN tournament_board other USING (tournament_id, round)"
                      " JOIN game ON game.id = other.id"
                      " WHERE own.id = ?1 AND other.id != ?1 AND NOT game.ended_at",
                      WITH(INT(game_id)));
}

GArray *db_tournaments(Db *db)
{
    return sql_numbers(db, "SELECT id FROM tournament ORDER BY id DESC", NULL);
}

void db_tournament_add(Db *db, int64_t game_id)
{
    sql_run(db, "INSERT INTO tournament (id) VALUES (?1)", WITH(INT(game_id)));
}

int64_t db_tournament_due(Db *db)
{
    return sql_number(db, "SELECT id FROM tournament WHERE due", NULL);
}

void db_tournament_set_due(Db *db, int64_t tournament_id, bool due)
{
    sql_run(db, "UPDATE tournament SET due = ?2 WHERE id = ?1", WITH(INT(tournament_id), INT(due)));
}

int db_boards_in_play(Db *db, int64_t tournament_id)
{
    return (int)sql_number(db,
                           "SELECT count(*) FROM tournament_board JOIN game USING (id)"
                           " WHERE tournament_id = ?1 AND NOT ended_at",
                           WITH(INT(tournament_id)));
}

void db_bye_add(Db *db, int64_t tournament_id, int round, const char *address)
{
    sql_run(db, "INSERT INTO bye (tournament_id, round, address) VALUES (?1, ?2, ?3)",
            WITH(INT(tournament_id), INT(round), TEXT(address)));
}

GPtrArray *db_byes(Db *db, int64_t tournament_id)
{
    return sql_texts(db, "SELECT address FROM bye WHERE tournament_id = ?1",
                     WITH(INT(tournament_id)));
}
