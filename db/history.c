#include "db/history.h"

#include "db/sql.h"

static const SqlColumn history_columns[] = {
    COLUMN(HistoryEntry, game_id),
    COLUMN(HistoryEntry, at),
    COLUMN(HistoryEntry, kind),
    COLUMN(HistoryEntry, phase),
    COLUMN(HistoryEntry, subject),
    COLUMN(HistoryEntry, text),
    {0},
};
static const SqlTable history = {"history", sizeof(HistoryEntry),
                                 (GDestroyNotify)history_entry_free, history_columns};

void history_entry_free(HistoryEntry *row)
{
    sql_free_row(&history, row);
}

GPtrArray *db_history(Db *db, int64_t game_id)
{
    return sql_select(db, &history, "WHERE game_id = ?1 ORDER BY id", WITH(INT(game_id)));
}

void db_history_add(Db *db, const HistoryEntry *row)
{
    sql_insert(db, &history, row);
}
