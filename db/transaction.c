/* The transactions of db.h. */
#include "db/sql.h"

void db_begin(Db *db)
{
    sql_run(db, "BEGIN IMMEDIATE", NULL);
}

void db_begin_reading(Db *db)
{
    sql_run(db, "BEGIN", NULL);
}

bool db_commit(Db *db, GError **error)
{
    sql_run(db, "COMMIT", NULL);
    sql_undo(db);
    return db_check(db, error);
}

void db_rollback(Db *db)
{
    sql_undo(db);
    g_clear_error(&db->failure);
}

void db_mark(Db *db)
{
    sql_run(db, "SAVEPOINT mark", NULL);
}

void db_back_to_mark(Db *db)
{
    sql_run(db, "ROLLBACK TO mark", NULL);
    sql_run(db, "RELEASE mark", NULL);
}

GPtrArray *db_problems(Db *db)
{
    return sql_texts(db,
                     "SELECT integrity_check FROM pragma_integrity_check"
                     " WHERE integrity_check != 'ok' UNION ALL"
                     " SELECT 'a row of ' || \"table\" || ' has lost its ' || parent"
                     " FROM pragma_foreign_key_check",
                     NULL);
}
