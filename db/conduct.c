#include "db/conduct.h"

#include "db/sql.h"

static void entry_free(gpointer row);

static const SqlColumn entry_columns[] = {
    COLUMN(ConductEntry, game_id),
    COLUMN(ConductEntry, turn),
    COLUMN(ConductEntry, side),
    COLUMN(ConductEntry, address),
    COLUMN(ConductEntry, kind),
    COLUMN(ConductEntry, published),
    {0},
};
static const SqlTable ledger = {"conduct", sizeof(ConductEntry), entry_free, entry_columns};

static void entry_free(gpointer row)
{
    sql_free_row(&ledger, row);
}

void db_conduct_save(Db *db, ConductEntry *row)
{
    sql_save(db, &ledger, row);
}

void db_conduct_delete(Db *db, int64_t id)
{
    sql_run(db, "DELETE FROM conduct WHERE id = ?1", WITH(INT(id)));
}

GPtrArray *db_conduct_since(Db *db, int64_t game_id, int turn)
{
    return sql_select(db, &ledger,
                      "WHERE game_id = ?1 AND turn >= ?2 AND kind BETWEEN 0 AND ?3 ORDER BY id",
                      WITH(INT(game_id), INT(turn), INT(CONDUCT_KINDS - 1)));
}

GPtrArray *db_conduct_withheld(Db *db, const char *address)
{
    return sql_select(db, &ledger, "WHERE address = ?1 AND NOT published AND kind BETWEEN 0 AND ?2",
                      WITH(TEXT(address), INT(CONDUCT_KINDS - 1)));
}
