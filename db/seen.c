/* One index of all digests would put each new one on a page of its own, to be written whole. So
 * they are kept in batches, of which only the last grows, and a search looks into each. */
#include "db/seen.h"

#include "db/sql.h"

enum { REPLIES_A_BATCH = 4096, SECONDS_A_SWEEP = 600 };

#define WITH_BATCHES                                                                               \
    "WITH RECURSIVE batches (number) AS (SELECT min(batch) FROM seen UNION ALL"                    \
    " SELECT (SELECT min(batch) FROM seen WHERE batch > number) FROM batches"                      \
    " WHERE number NOT NULL) "

bool db_seen(Db *db, const char *digest, int64_t now)
{
    return sql_number(db,
                      WITH_BATCHES "SELECT 1 FROM batches CROSS JOIN seen ON batch = number"
                                   " AND digest = substr(?1, 1, 16) WHERE expires_at > ?2",
                      WITH(TEXT(digest), INT(now)));
}

void db_seen_add(Db *db, const char *digest, int64_t expires_at)
{
    int64_t queued = sql_number(db, "SELECT seq FROM sqlite_sequence WHERE name = 'outbox'", NULL);
    sql_run(db, "INSERT OR REPLACE INTO seen VALUES (?1, substr(?2, 1, 16), ?3)",
            WITH(INT(queued / REPLIES_A_BATCH), TEXT(digest), INT(expires_at)));
}

void db_seen_sweep(Db *db, int64_t now)
{
    g_autoptr(GArray) batches =
        sql_numbers(db, WITH_BATCHES "SELECT number FROM batches WHERE number NOT NULL", NULL);
    if (batches->len == 0)
        return;
    int64_t batch = g_array_index(batches, int64_t, (uint64_t)now / SECONDS_A_SWEEP % batches->len);
    sql_run(db, "DELETE FROM seen WHERE batch = ?1 AND expires_at <= ?2",
            WITH(INT(batch), INT(now)));
}
