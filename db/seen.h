/* The mails that have been carried out, so that one delivered twice is known again. */
#pragma once
#include "db/db.h"

/* A digest is in hex. */
bool db_seen(Db *db, const char *digest, int64_t now);
void db_seen_add(Db *db, const char *digest, int64_t expires_at);

/* Deletes some of those that have expired. Calls at different times reach them all. */
void db_seen_sweep(Db *db, int64_t now);
