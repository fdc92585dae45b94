/* The outbox as its senders see it. A row is due when its next_try_at has come. A sender leases it
 * by moving that on, and a leased row has no last_error. */
#pragma once
#include "db/outbox.h"

/* Like db_begin and db_commit, but the commit does not wait for the disk. A power cut may undo it,
 * and that can only make a mail go twice, under the same Message-ID. */
void db_queue_begin(Db *db);
bool db_queue_commit(Db *db, GError **error);

/* The int64_t ids of the rows that are due, in the order to send them: by kind, and then longest
 * due first. A fresh confirmation stays ahead of the results that it led to. */
GArray *db_queue_due(Db *db, int64_t now);
bool db_queue_any_due(Db *db, int64_t now);

/* Some fresh rows in that order, less those that would jump ahead of turn mail that was put off. */
GArray *db_queue_in_order(Db *db, const GArray *ids);

/* All rows, oldest first; and those queued before some time that failed or that someone awaits. */
GArray *db_queue_all(Db *db);
GArray *db_queue_stuck(Db *db, int64_t before);

/* The index, `from` or later, of the first of some rows among those with the fewest refusals. */
guint db_queue_least_refused(Db *db, const GArray *ids, guint from);

/* False if the row is gone or not due: another sender has it. */
bool db_queue_lease(Db *db, int64_t id, int64_t now, int64_t until);

/* Gives back a leased row that was not tried. */
void db_queue_release(Db *db, int64_t id, int64_t now);

/* Counts a failed attempt, in which the server `refused` this very mail, or took none at all. */
void db_queue_defer(Db *db, int64_t id, int64_t until, bool refused, const char *why);

/* Puts a row off by the judge's own choice, which is no attempt. */
void db_queue_keep_back(Db *db, int64_t id, int64_t until, const char *why);

/* Makes due the deferred rows that hold a clock, so that no other mail takes their chance. */
void db_queue_hasten_turns(Db *db, int64_t now);

/* Makes every deferred row due, and leaves leased ones alone. */
void db_queue_hasten(Db *db, int64_t now);

/* A delay of fewer seconds than this costs nobody anything. */
enum { LEAST_LOSS = 60 };

/* Whether some row holds a game's clock. */
bool db_queue_holds(Db *db, int64_t game_id);

/* Ends a row's hold on its game's clock, notes in the game's row the time that was lost, and wakes
 * the game. Never call it with that game in memory. */
void db_queue_let_go(Db *db, int64_t id, int64_t now);

/* Lets go likewise, and deletes the row. False if there is none. */
bool db_queue_remove(Db *db, int64_t id, int64_t now);
