/* When the judge was running, and clearing out what has expired. */
#pragma once
#include "db/db.h"

/* The time of the last tick; before the first, when the database was first opened. */
int64_t db_heartbeat(Db *db);
void db_heartbeat_set(Db *db, int64_t now);

/* Since when the daemon has been unable to read the whole mailbox, or 0. */
int64_t db_unread_since(Db *db);
void db_unread_since_set(Db *db, int64_t time);

typedef struct {
    int64_t began, ended;
} Outage;

void db_outage_add(Db *db, int64_t began, int64_t ended);

/* Finds the first outage to end after `after` that has `time` in it or in its wake, which lasts as
 * long again, up to `longest_wake`. */
bool db_outage_near(Db *db, int64_t time, int64_t after, int64_t longest_wake, Outage *outage);

/* The start of the first outage that ended after some time, or 0. */
int64_t db_outage_began(Db *db, int64_t ended_after);

/* Takes out of the heartbeat, the outages and the outbox every time that is later than `now`. */
void db_clock_went_back(Db *db, int64_t was, int64_t now);

/* Deletes expired tokens, codes and tallies, and old pictures that no mail is waiting for. */
void db_sweep(Db *db, int64_t now);
