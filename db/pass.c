#include "db/pass.h"

#include "db/sql.h"

static const SqlColumn pass_columns[] = {
    COLUMN(Pass, digest),
    COLUMN(Pass, kind),
    COLUMN(Pass, address),
    COLUMN(Pass, destination),
    COLUMN(Pass, issued_at),
    COLUMN(Pass, expires_at),
    {0},
};
static const SqlTable passes = {"pass", sizeof(Pass), (GDestroyNotify)pass_free, pass_columns};

void pass_free(Pass *row)
{
    sql_free_row(&passes, row);
}

Pass *db_pass(Db *db, PassKind kind, const char *digest, int64_t now)
{
    return sql_select_one(db, &passes, "WHERE digest = ?1 AND kind = ?2 AND expires_at > ?3",
                          WITH(TEXT(digest), INT(kind), INT(now)));
}

void db_pass_add(Db *db, const Pass *row)
{
    sql_insert(db, &passes, row);
}

void db_pass_delete(Db *db, int64_t id)
{
    sql_run(db, "DELETE FROM pass WHERE id = ?1", WITH(INT(id)));
}

void db_passes_revoke(Db *db, const char *address)
{
    sql_run(db, "DELETE FROM pass WHERE address = ?1", WITH(TEXT(address)));
}

void db_passes_sweep(Db *db, int64_t expired_by)
{
    sql_run(db, "DELETE FROM pass WHERE expires_at <= ?1", WITH(INT(expired_by)));
}

int64_t db_links_unused(Db *db, const char *address, int64_t since)
{
    return sql_number(db,
                      "SELECT count(*) FROM pass WHERE address = ?1 AND kind = ?2"
                      " AND issued_at > ?3",
                      WITH(TEXT(address), INT(PASS_LINK), INT(since)));
}
