#include "db/arrival.h"

#include "db/sql.h"

static const SqlColumn arrival_columns[] = {
    COLUMN(Arrival, game_id), COLUMN(Arrival, side),
    COLUMN(Arrival, seat_id), COLUMN(Arrival, at),
    COLUMN(Arrival, phase),   COLUMN(Arrival, sender),
    COLUMN(Arrival, marks),   {0},
};
static const SqlTable arrivals = {"arrival", sizeof(Arrival), (GDestroyNotify)arrival_free,
                                  arrival_columns};

void arrival_free(Arrival *row)
{
    sql_free_row(&arrivals, row);
}

void db_arrival_add(Db *db, const Arrival *row, int most)
{
    sql_insert(db, &arrivals, row);
    sql_run(db,
            "DELETE FROM arrival WHERE id = (SELECT id FROM arrival"
            " WHERE game_id = ?1 AND side = ?2 ORDER BY id DESC LIMIT 1 OFFSET ?3)",
            WITH(INT(row->game_id), INT(row->side), INT(most)));
}

GPtrArray *db_arrivals(Db *db, int64_t game_id)
{
    return sql_select(db, &arrivals, "WHERE game_id = ?1 ORDER BY id", WITH(INT(game_id)));
}
