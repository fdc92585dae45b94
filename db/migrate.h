/* The schema's version is the number of files in db/migrations/ that it has been through. */
#pragma once
#include "db/db.h"

/* Refuses a file that is newer than this program, or not a judge's. Writes nothing. */
bool db_is_ours(Db *db, GError **error);

/* Runs the migrations that are missing, all in one transaction. */
bool db_migrate(Db *db, GError **error);
