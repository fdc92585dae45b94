#include "db/answered.h"

#include "db/sql.h"

void db_note_answer(Db *db, const char *address)
{
    sql_run(db, "INSERT OR IGNORE INTO answered VALUES (?1)", WITH(TEXT(address)));
}

bool db_has_answered(Db *db, const char *address)
{
    return sql_number(db, "SELECT 1 FROM answered WHERE address = ?1", WITH(TEXT(address)));
}
