/* Copying the database while it is in use. */
#pragma once
#include "db/db.h"

/* Writes one moment's database to `path`, which must be an empty file or none. It blocks nobody,
 * and leaves syncing to the caller. */
bool db_backup(Db *db, const char *path, GError **error);
