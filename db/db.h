/* The database: opening it, and transactions.
 *
 * A Db remembers its first failure. From then on reads find nothing and writes do nothing, until
 * db_commit or db_check reports it. So the functions in db/ take no GError, and no caller can
 * commit half of its work by forgetting to test one. A Db belongs to one thread. */
#pragma once
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define DB_ERROR (g_quark_from_static_string("db"))

typedef struct Db Db;

/* Creates or migrates the file as needed. One from a newer release is refused, untouched. */
Db *db_open(const char *path, GError **error);
void db_close(Db *db);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Db, db_close)

/* Takes the write lock, waiting for it if need be. */
void db_begin(Db *db);

/* Pauses between transactions, long enough for a waiting writer to take the lock. */
void db_give_way(void);

/* Starts a view that does not change, and blocks nobody. */
void db_begin_reading(Db *db);

/* True once the changes are on disk. After any failure it undoes them all instead. */
bool db_commit(Db *db, GError **error);

/* Undoes the transaction, and forgets any failure. */
void db_rollback(Db *db);

/* Marks a point in the transaction, and undoes what came after it. */
void db_mark(Db *db);
void db_back_to_mark(Db *db);

/* Takes `error` as the transaction's failure, unless it has one, and lets go of the lock. */
void db_fail(Db *db, GError *error);

bool db_failed(const Db *db);

/* Outside a transaction: reports and forgets any failure since the last call. */
bool db_check(Db *db, GError **error);

/* What SQLite finds wrong with the file, a line each; empty if nothing. */
GPtrArray *db_problems(Db *db);
