#include "db/wishes.h"

#include "db/sql.h"

PauseVote db_pause_vote(Db *db, int64_t seat_id, int revision)
{
    return (PauseVote)sql_number(
        db, "SELECT 1 + in_favor FROM pause_vote WHERE seat_id = ?1 AND revision = ?2",
        WITH(INT(seat_id), INT(revision)));
}

void db_pause_vote_set(Db *db, int64_t seat_id, int revision, bool in_favor)
{
    sql_run(db, "INSERT OR REPLACE INTO pause_vote VALUES (?1, ?2, ?3)",
            WITH(INT(seat_id), INT(revision), INT(in_favor)));
}

uint64_t db_muted_sides(Db *db, int64_t seat_id)
{
    return (uint64_t)sql_number(db, "SELECT sides FROM mute WHERE seat_id = ?1",
                                WITH(INT(seat_id)));
}

void db_muted_sides_set(Db *db, int64_t seat_id, uint64_t sides)
{
    sql_run(db, "INSERT OR REPLACE INTO mute VALUES (?1, ?2)", WITH(INT(seat_id), INT(sides)));
}
