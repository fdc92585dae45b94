#include "db/queue.h"

#include "db/sql.h"

/* A mail that was refused three times is likely at fault itself, and others need not wait for it.
 */
#define PUT_OFF_TURN_MAIL "holds_game > 0 AND last_error NOT NULL AND refusals < 3"

static char *json_list(const GArray *ids, guint from)
{
    GString *list = g_string_new("[");
    for (guint i = from; i < ids->len; i++)
        g_string_append_printf(list, "%s%" G_GINT64_FORMAT, i > from ? "," : "",
                               g_array_index(ids, int64_t, i));
    return g_string_free(g_string_append_c(list, ']'), FALSE);
}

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

bool db_queue_any_due(Db *db, int64_t now)
{
    return sql_number(db, "SELECT 1 FROM outbox WHERE next_try_at <= ?1", WITH(INT(now)));
}

GArray *db_queue_due(Db *db, int64_t now)
{
    return sql_numbers(db,
                       "SELECT id FROM outbox WHERE next_try_at <= ?1"
                       " ORDER BY iif(last_error IS NULL, min(kind, ?2), kind) DESC,"
                       " next_try_at, id",
                       WITH(INT(now), INT(MAIL_PROMPT)));
}

GArray *db_queue_in_order(Db *db, const GArray *ids)
{
    g_autofree char *list = json_list(ids, 0);
    return sql_numbers(db,
                       "SELECT outbox.id FROM json_each(?1) JOIN outbox ON outbox.id = value"
                       " WHERE kind >= ?2 OR NOT EXISTS"
                       " (SELECT 1 FROM outbox WHERE " PUT_OFF_TURN_MAIL ")"
                       " ORDER BY min(kind, ?2) DESC, key",
                       WITH(TEXT(list), INT(MAIL_PROMPT)));
}

guint db_queue_least_refused(Db *db, const GArray *ids, guint from)
{
    g_autofree char *list = json_list(ids, from);
    return from + (guint)sql_number(db,
                                    "SELECT key FROM json_each(?1) JOIN outbox ON outbox.id = value"
                                    " ORDER BY refusals, key LIMIT 1",
                                    WITH(TEXT(list)));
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

void db_queue_defer(Db *db, int64_t id, int64_t until, bool refused, const char *why)
{
    sql_run(db,
            "UPDATE outbox SET attempts = attempts + 1, refusals = refusals + ?3,"
            " next_try_at = ?2, last_error = ?4 WHERE id = ?1",
            WITH(INT(id), INT(until), INT(refused), TEXT(why)));
}

void db_queue_keep_back(Db *db, int64_t id, int64_t until, const char *why)
{
    sql_run(db, "UPDATE outbox SET next_try_at = ?2, last_error = ?3 WHERE id = ?1",
            WITH(INT(id), INT(until), TEXT(why)));
}

void db_queue_hasten_turns(Db *db, int64_t now)
{
    sql_run(db,
            "UPDATE outbox SET next_try_at = ?1 WHERE " PUT_OFF_TURN_MAIL " AND next_try_at > ?1",
            WITH(INT(now)));
}

void db_queue_hasten(Db *db, int64_t now)
{
    sql_run(db, "UPDATE outbox SET next_try_at = ?1 WHERE last_error IS NOT NULL", WITH(INT(now)));
}

bool db_queue_holds(Db *db, int64_t game_id)
{
    return sql_number(db, "SELECT 1 FROM outbox WHERE holds_game = ?1 AND holds_game > 0",
                      WITH(INT(game_id)));
}

static void note_lost_time(Db *db, int64_t id, int64_t now)
{
    sql_run(db,
            "UPDATE game SET lost_to = ?2,"
            " lost_from = iif(lost_to, min(lost_from, outbox.created_at), outbox.created_at),"
            " stalled = 0, wake_at = 1 FROM outbox WHERE outbox.id = ?1 AND game.id = holds_game"
            " AND (stalled OR outbox.created_at + ?3 <= ?2)",
            WITH(INT(id), INT(now), INT(LEAST_LOSS)));
}

void db_queue_let_go(Db *db, int64_t id, int64_t now)
{
    note_lost_time(db, id, now);
    sql_run(db, "UPDATE outbox SET holds_game = 0 WHERE id = ?1", WITH(INT(id)));
}

bool db_queue_remove(Db *db, int64_t id, int64_t now)
{
    note_lost_time(db, id, now);
    return sql_run(db, "DELETE FROM outbox WHERE id = ?1", WITH(INT(id)));
}

GArray *db_queue_stuck(Db *db, int64_t before)
{
    return sql_numbers(db,
                       "SELECT id FROM outbox WHERE created_at <= ?1"
                       " AND (kind >= ?2 OR attempts > 0) ORDER BY id",
                       WITH(INT(before), INT(MAIL_PROMPT)));
}
