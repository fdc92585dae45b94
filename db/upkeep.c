#include "db/upkeep.h"

#include "db/seen.h"
#include "db/sql.h"

int64_t db_heartbeat(Db *db)
{
    return sql_number(db, "SELECT at FROM heartbeat", NULL);
}

void db_heartbeat_set(Db *db, int64_t now)
{
    sql_run(db, "INSERT INTO heartbeat (id, at) VALUES (1, ?1) ON CONFLICT DO UPDATE SET at = ?1",
            WITH(INT(now)));
}

int64_t db_unread_since(Db *db)
{
    return sql_number(db, "SELECT unread_since FROM heartbeat", NULL);
}

void db_unread_since_set(Db *db, int64_t time)
{
    sql_run(db, "UPDATE heartbeat SET unread_since = ?1 WHERE unread_since != ?1", WITH(INT(time)));
}

void db_outage_add(Db *db, int64_t began, int64_t ended)
{
    sql_run(db, "INSERT INTO outage VALUES (?1, ?2)", WITH(INT(began), INT(ended)));
}

bool db_outage_near(Db *db, int64_t time, int64_t after, int64_t longest_wake, Outage *outage)
{
    g_autoptr(Query) query = sql_query(db,
                                       "SELECT began, ended FROM outage WHERE ended > ?2"
                                       " AND began <= ?1 AND ?1 < ended + min(ended - began, ?3)"
                                       " ORDER BY began LIMIT 1",
                                       WITH(INT(time), INT(after), INT(longest_wake)));
    if (!sql_step(db, query))
        return false;
    *outage = (Outage){sqlite3_column_int64(query, 0), sqlite3_column_int64(query, 1)};
    return true;
}

int64_t db_outage_began(Db *db, int64_t ended_after)
{
    return sql_number(db, "SELECT min(began) FROM outage WHERE ended > ?1", WITH(INT(ended_after)));
}

void db_clock_went_back(Db *db, int64_t was, int64_t now)
{
    sql_run(db, "DELETE FROM outage WHERE ended > ?1", WITH(INT(now)));
    sql_run(db,
            "UPDATE heartbeat SET at = ?1, sent_at = min(sent_at, ?1),"
            " unread_since = min(unread_since, ?1)",
            WITH(INT(now)));
    sql_run(db,
            "UPDATE outbox SET next_try_at = min(next_try_at, ?1),"
            " created_at = iif(created_at > ?1, min(created_at - ?2, ?1), created_at)",
            WITH(INT(now), INT(was - now)));
}

void db_sweep(Db *db, int64_t now)
{
    /* Tokens all live as long, so the expired ones come first. */
    sql_run(db,
            "DELETE FROM token WHERE id <= coalesce((SELECT id - 1 FROM token WHERE expires_at > ?1"
            " ORDER BY id LIMIT 1), (SELECT max(id) FROM token))",
            WITH(INT(now)));
    db_seen_sweep(db, now);
    sql_run(db, "DELETE FROM code WHERE expires_at <= ?1", WITH(INT(now)));
    sql_run(db, "DELETE FROM tally WHERE expires_at <= ?1", WITH(INT(now)));
    sql_run(db,
            "DELETE FROM picture WHERE expires_at <= ?1 AND id NOT IN"
            " (SELECT picture_id FROM outbox UNION SELECT picture_id FROM figure)",
            WITH(INT(now)));
}
