#include "db/turn.h"

#include "db/sql.h"

static const SqlColumn turn_columns[] = {
    COLUMN(TurnRow, game_id),   COLUMN(TurnRow, number), COLUMN(TurnRow, phase),
    COLUMN(TurnRow, position),  COLUMN(TurnRow, orders), COLUMN(TurnRow, filed),
    COLUMN(TurnRow, played_at), COLUMN(TurnRow, undone), {0},
};
static const SqlTable turns = {"turn", sizeof(TurnRow), (GDestroyNotify)turn_row_free,
                               turn_columns};

void turn_row_free(TurnRow *row)
{
    sql_free_row(&turns, row);
}

GPtrArray *db_turns(Db *db, int64_t game_id)
{
    return sql_select(db, &turns, "WHERE game_id = ?1 AND NOT undone ORDER BY number",
                      WITH(INT(game_id)));
}

TurnRow *db_turn_last(Db *db, int64_t game_id)
{
    return sql_select_one(db, &turns,
                          "WHERE game_id = ?1 AND NOT undone ORDER BY number DESC LIMIT 1",
                          WITH(INT(game_id)));
}

TurnRow *db_turn_numbered(Db *db, int64_t game_id, int number)
{
    return sql_select_one(db, &turns, "WHERE game_id = ?1 AND NOT undone AND number = ?2",
                          WITH(INT(game_id), INT(number)));
}

TurnRow *db_turn_of_phase(Db *db, int64_t game_id, const char *phase)
{
    return sql_select_one(db, &turns, "WHERE game_id = ?1 AND NOT undone AND phase = upper(?2)",
                          WITH(INT(game_id), TEXT(phase)));
}

void db_turn_save(Db *db, TurnRow *row)
{
    sql_save(db, &turns, row);
}

bool db_turn_was_undone(Db *db, int64_t game_id, int number)
{
    return sql_number(db,
                      "SELECT 1 FROM turn WHERE game_id = ?1 AND undone AND number = ?2"
                      " AND orders NOT NULL",
                      WITH(INT(game_id), INT(number)));
}

void db_turns_undo(Db *db, int64_t game_id, int number)
{
    sql_run(db, "UPDATE turn SET undone = 1 WHERE game_id = ?1 AND NOT undone AND number >= ?2",
            WITH(INT(game_id), INT(number)));
}
