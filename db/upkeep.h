/* When the judge was running, and clearing out what has expired. */
#pragma once
#include "db/db.h"

/* The time of the last tick; before the first, when the database was first opened. */
int64_t db_heartbeat(Db *db);
void db_heartbeat_set(Db *db, int64_t now);

void db_outage_add(Db *db, int64_t began, int64_t ended);
bool db_outage_covers(Db *db, int64_t time);

/* Deletes expired tokens, codes and tallies, and old pictures that no mail is waiting for. */
void db_sweep(Db *db, int64_t now);
