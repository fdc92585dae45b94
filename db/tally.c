#include "db/tally.h"

#include "db/sql.h"

int64_t db_tally_add(Db *db, const char *key, int64_t now, int64_t seconds)
{
    return db_tally_add_many(db, key, 1, now, seconds);
}

int64_t db_tally_add_many(Db *db, const char *key, int many, int64_t now, int64_t seconds)
{
    sql_run(db,
            "INSERT INTO tally VALUES (?1, ?4, ?3) ON CONFLICT DO UPDATE SET"
            " count = iif(expires_at > ?2, count + ?4, ?4),"
            " expires_at = iif(expires_at > ?2, min(expires_at, ?3), ?3)",
            WITH(TEXT(key), INT(now), INT(now + seconds), INT(many)));
    return db_tally(db, key, now);
}

int64_t db_tally(Db *db, const char *key, int64_t now)
{
    return sql_number(db, "SELECT count FROM tally WHERE key = ?1 AND expires_at > ?2",
                      WITH(TEXT(key), INT(now)));
}

int64_t db_tally_lapse(Db *db, const char *key, int64_t now)
{
    return sql_number(db, "SELECT expires_at FROM tally WHERE key = ?1 AND expires_at > ?2",
                      WITH(TEXT(key), INT(now)));
}
