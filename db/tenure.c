#include "db/tenure.h"

#include "db/sql.h"

static const SqlColumn tenure_columns[] = {
    COLUMN(Tenure, game_id),
    COLUMN(Tenure, side),
    COLUMN(Tenure, address),
    COLUMN(Tenure, number),
    COLUMN(Tenure, phase),
    COLUMN(Tenure, quiet),
    {0},
};
static const SqlTable tenures = {"tenure", sizeof(Tenure), (GDestroyNotify)tenure_free,
                                 tenure_columns};

void tenure_free(Tenure *row)
{
    sql_free_row(&tenures, row);
}

GPtrArray *db_tenures(Db *db, int64_t game_id)
{
    return sql_select(db, &tenures, "WHERE game_id = ?1 ORDER BY side, id", WITH(INT(game_id)));
}

Tenure *db_tenure_last(Db *db, int64_t game_id, int side, bool quiet_too)
{
    return sql_select_one(
        db, &tenures,
        "WHERE game_id = ?1 AND side = ?2 AND (?3 OR NOT quiet) ORDER BY id DESC LIMIT 1",
        WITH(INT(game_id), INT(side), INT(quiet_too)));
}

void db_tenure_save(Db *db, Tenure *row)
{
    sql_save(db, &tenures, row);
}

void db_tenures_clear(Db *db, int64_t game_id)
{
    sql_run(db, "DELETE FROM tenure WHERE game_id = ?1", WITH(INT(game_id)));
}
