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

int64_t db_history_add(Db *db, const HistoryEntry *row)
{
    return sql_insert(db, &history, row);
}

void db_history_add_copy(Db *db, int64_t entry_id, int side, const char *text)
{
    sql_run(db, "INSERT INTO history_copy (history_id, side, text) VALUES (?1, ?2, ?3)",
            WITH(INT(entry_id), INT(side), TEXT(text)));
}

GPtrArray *db_history_of_side(Db *db, int64_t game_id, int side)
{
    GPtrArray *entries = db_history(db, game_id);
    for (guint i = 0; i < entries->len; i++) {
        HistoryEntry *entry = entries->pdata[i];
        char *copy =
            sql_text(db, "SELECT text FROM history_copy WHERE history_id = ?1 AND side = ?2",
                     WITH(INT(entry->id), INT(side)));
        if (copy) {
            g_free(entry->text);
            entry->text = copy;
        }
    }
    return entries;
}
