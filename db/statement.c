#include "db/statement.h"

#include "db/sql.h"

static const SqlColumn statement_columns[] = {
    COLUMN(Statement, game_id),
    COLUMN(Statement, seat_id),
    COLUMN(Statement, author),
    COLUMN(Statement, text),
    {0},
};
static const SqlTable statements = {"statement", sizeof(Statement), (GDestroyNotify)statement_free,
                                    statement_columns};

void statement_free(Statement *row)
{
    sql_free_row(&statements, row);
}

GPtrArray *db_statements(Db *db, int64_t game_id)
{
    return sql_select(db, &statements, "WHERE game_id = ?1 ORDER BY id", WITH(INT(game_id)));
}

void db_statement_put(Db *db, const Statement *row)
{
    sql_run(db, "DELETE FROM statement WHERE game_id = ?1 AND seat_id = ?2",
            WITH(INT(row->game_id), INT(row->seat_id)));
    sql_insert(db, &statements, row);
}
