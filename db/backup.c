#include "db/backup.h"

#include "db/sql.h"

bool db_backup(Db *db, const char *path, GError **error)
{
    sql_run(db, "VACUUM INTO ?1", WITH(TEXT(path)));
    return db_check(db, error);
}
