/* Counts that lapse a while after they were begun. */
#pragma once
#include "db/db.h"

/* Adds one, and returns the count. A new count lasts for `seconds`. */
int64_t db_tally_add(Db *db, const char *key, int64_t now, int64_t seconds);
int64_t db_tally_add_many(Db *db, const char *key, int many, int64_t now, int64_t seconds);
int64_t db_tally(Db *db, const char *key, int64_t now);

/* When a count lapses, or 0 if there is none. */
int64_t db_tally_lapse(Db *db, const char *key, int64_t now);
