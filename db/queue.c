#include "db/queue.h"

#include "db/sql.h"

void db_queue_begin(Db *db)
{
    sqlite3_exec(db->handle, "PRAGMA synchronous = NORMAL", NULL, NULL, NULL);
    db_begin(db);
}

bool db_queue_commit(Db *db, GError **error)
{
    bool committed = db_commit(db, error);

    if (sqlite3_exec(db->handle, "PRAGMA synchronous = FULL", NULL, NULL, NULL) != SQLITE_OK)
        sql_fail(db);
    return committed;
}

GArray *db_queue_due(Db *db, int64_t now)
{
    return sql_numbers(db, "SELECT id FROM outbox WHERE next_try_at <= ?1 ORDER BY next_try_at, id",
                       WITH(INT(now)));
}

GArray *db_queue_all(Db *db)
{
    return sql_numbers(db, "SELECT id FROM outbox ORDER BY id", NULL);
}

bool db_queue_lease(Db *db, int64_t id, int64_t now, int64_t until)
{
    return sql_run(db,
                   "UPDATE outbox SET next_try_at = ?3, last_error = NULL"
                   " WHERE id = ?1 AND next_try_at <= ?2",
                   WITH(INT(id), INT(now), INT(until)));
}

void db_queue_release(Db *db, int64_t id, int64_t now)
{
    sql_run(db, "UPDATE outbox SET next_try_at = ?2 WHERE id = ?1", WITH(INT(id), INT(now)));
}

void db_queue_defer(Db *db, int64_t id, int64_t until, const char *why)
{
    sql_run(db,
            "UPDATE outbox SET attempts = attempts + 1, next_try_at = ?2, last_error = ?3"
            " WHERE id = ?1",
            WITH(INT(id), INT(until), TEXT(why)));
}

void db_queue_hasten(Db *db, int64_t now)
{
    sql_run(db, "UPDATE outbox SET next_try_at = ?1 WHERE last_error IS NOT NULL", WITH(INT(now)));
}

bool db_queue_remove(Db *db, int64_t id)
{
    return sql_run(db, "DELETE FROM outbox WHERE id = ?1", WITH(INT(id)));
}
