/* The outbox as its senders see it. A row is due when its next_try_at has come. A sender leases it
 * by moving that on, and a leased row has no last_error. */
#pragma once
#include "db/outbox.h"

/* Like db_begin and db_commit, but the commit does not wait for the disk. A power cut may undo it,
 * and that can only make a mail go twice, under the same Message-ID. */
void db_queue_begin(Db *db);
bool db_queue_commit(Db *db, GError **error);

/* The int64_t ids of the rows that are due, longest due first; and of all rows, oldest first. */
GArray *db_queue_due(Db *db, int64_t now);
GArray *db_queue_all(Db *db);

/* False if the row is gone or not due: another sender has it. */
bool db_queue_lease(Db *db, int64_t id, int64_t now, int64_t until);

/* Gives back a leased row that was not tried. */
void db_queue_release(Db *db, int64_t id, int64_t now);

/* Counts a failed attempt. */
void db_queue_defer(Db *db, int64_t id, int64_t until, const char *why);

/* Makes every deferred row due, and leaves leased ones alone. */
void db_queue_hasten(Db *db, int64_t now);

/* False if there is no such row. */
bool db_queue_remove(Db *db, int64_t id);
