#include "db/sent.h"

#include "db/game.h"
#include "db/seat.h"
#include "db/sql.h"

enum { SLOT = 600, SLOTS_A_DAY = 24 * 3600 / SLOT };

static int64_t oldest_slot(int64_t now)
{
    return now / SLOT - SLOTS_A_DAY;
}

void db_sent_add(Db *db, int64_t time, int count)
{
    sql_run(db, "DELETE FROM sent WHERE slot < ?1", WITH(INT(oldest_slot(time))));
    sql_run(db,
            "INSERT INTO sent VALUES (?1, max(?2, 0))"
            " ON CONFLICT DO UPDATE SET count = max(count + ?2, 0)",
            WITH(INT(time / SLOT), INT(count)));
}

int64_t db_sent_in_a_day(Db *db, int64_t now)
{
    return sql_number(db, "SELECT sum(count) FROM sent WHERE slot BETWEEN ?1 AND ?2",
                      WITH(INT(oldest_slot(now)), INT(now / SLOT + SLOTS_A_DAY)));
}

int64_t db_sent_next_lapse(Db *db, int64_t now)
{
    int64_t slot = sql_number(db, "SELECT min(slot) FROM sent WHERE slot >= ?1 AND count > 0",
                              WITH(INT(oldest_slot(now))));
    return slot ? (slot + SLOTS_A_DAY + 1) * SLOT : 0;
}

int64_t db_sent_last(Db *db)
{
    return sql_number(db, "SELECT sent_at FROM heartbeat", NULL);
}

void db_sent_note(Db *db, int64_t now)
{
    sql_run(db, "UPDATE heartbeat SET sent_at = ?1 WHERE abs(sent_at - ?1) > 3600", WITH(INT(now)));
}

int64_t db_readers_due(Db *db, int64_t by, int64_t most)
{
    return sql_number(
        db,
        "SELECT count(*) FROM (SELECT 1 FROM game CROSS JOIN seat ON game_id = game.id"
        " WHERE wake_at > 0 AND wake_at <= ?1 AND state = ?2 AND role != ?3"
        " AND address NOT NULL LIMIT ?4)",
        WITH(INT(by), INT(GAME_RUNNING), INT(ROLE_OBSERVER), INT(most)));
}

int64_t db_readers(Db *db, int64_t most)
{
    return sql_number(
        db,
        "SELECT count(*) FROM (SELECT 1 FROM game CROSS JOIN seat ON game_id = game.id"
        " WHERE state IN (?1, ?2) AND role != ?3 AND address NOT NULL LIMIT ?4)",
        WITH(INT(GAME_FORMING), INT(GAME_RUNNING), INT(ROLE_OBSERVER), INT(most)));
}
