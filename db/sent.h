/* How much mail has gone lately, and how much the games will need. */
#pragma once
#include "db/db.h"

/* Counts mail as sent at `time`, or with a negative count takes that back. */
void db_sent_add(Db *db, int64_t time, int count);

/* The mails counted in the 24 hours before `now`, erring high by ten minutes' worth. */
int64_t db_sent_in_a_day(Db *db, int64_t now);

/* When that number next falls, or 0 if it is 0. */
int64_t db_sent_next_lapse(Db *db, int64_t now);

/* When a mail last went, to the hour; and noting that one has. */
int64_t db_sent_last(Db *db);
void db_sent_note(Db *db, int64_t now);

/* The players and masters with an address, up to `most`: in the games that have something due by
 * some time, and in all games that are forming or running. */
int64_t db_readers_due(Db *db, int64_t by, int64_t most);
int64_t db_readers(Db *db, int64_t most);
