#include "db/upkeep.h"

#include "db/sql.h"

int64_t db_heartbeat(Db *db)
{
    return sql_number(db, "SELECT at FROM heartbeat", NULL);
}

void db_heartbeat_set(Db *db, int64_t now)
{
    sql_run(db, "INSERT OR REPLACE INTO heartbeat VALUES (1, ?1)", WITH(INT(now)));
}

void db_outage_add(Db *db, int64_t began, int64_t ended)
{
    sql_run(db, "INSERT INTO outage VALUES (?1, ?2)", WITH(INT(began), INT(ended)));
}

bool db_outage_covers(Db *db, int64_t time)
{
    return sql_number(db, "SELECT 1 FROM outage WHERE began < ?1 AND ?1 < ended", WITH(INT(time)));
}

void db_sweep(Db *db, int64_t now)
{
    sql_run(db, "DELETE FROM token WHERE expires_at <= ?1", WITH(INT(now)));
    sql_run(db, "DELETE FROM code WHERE expires_at <= ?1", WITH(INT(now)));
    sql_run(db, "DELETE FROM tally WHERE expires_at <= ?1", WITH(INT(now)));
    sql_run(db,
            "DELETE FROM picture WHERE expires_at <= ?1 AND id NOT IN"
            " (SELECT picture_id FROM outbox)",
            WITH(INT(now)));
}
