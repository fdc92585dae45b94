/* Opening and closing the database of db.h. */
#include <fcntl.h>
#include <unistd.h>

#include "db/checkpoint.h"
#include "db/migrate.h"
#include "db/sql.h"

enum { LOCK_PATIENCE_MS = 30000, LOCK_POLL_MS = 2 };

static void finalize(gpointer statement)
{
    sqlite3_finalize(statement);
}

/* SQLite's own handler backs off to 100 ms, which lets a busy writer starve a waiting one. */
static int wait_for_lock(void *data G_GNUC_UNUSED, int tries)
{
    g_usleep(LOCK_POLL_MS * G_TIME_SPAN_MILLISECOND);
    return tries < LOCK_PATIENCE_MS / LOCK_POLL_MS;
}

void db_give_way(void)
{
    g_usleep((LOCK_POLL_MS + 1) * G_TIME_SPAN_MILLISECOND);
}

/* Changing the journal does not wait for other processes, so the first ones to start must. */
static void use_write_ahead_log(Db *db)
{
    int result;
    int tries = 0;
    do
        result = sqlite3_exec(db->handle, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    while (result == SQLITE_BUSY && wait_for_lock(NULL, tries++));
    if (result != SQLITE_OK)
        sql_fail(db);
}

/* SQLite would let everyone read a new file. Its log and index take the same mode. */
static void create_private(const char *path)
{
    /* Never an old file: closing one would drop this process's locks on it. */
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file >= 0)
        close(file);
}

Db *db_open(const char *path, GError **error)
{
    create_private(path);
    g_autoptr(Db) db = g_new0(Db, 1);
    db->statements = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, finalize);
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    int result = sqlite3_open_v2(path, &db->handle, flags, NULL);
    if (result != SQLITE_OK) {
        g_set_error(error, DB_ERROR, result, "%s: %s", path, sqlite3_errstr(result));
        return NULL;
    }
    sqlite3_busy_handler(db->handle, wait_for_lock, NULL);
    if (!db_is_ours(db, error))
        return NULL;
    /* A mail changes a few bytes in each of a dozen pages, and each page is written whole. This
     * holds for a new file and for a backup; an old file keeps the size that it has. */
    sql_run(db, "PRAGMA page_size = 1024", NULL);
    use_write_ahead_log(db);
    checkpoint_after_commits(db->handle);
    sql_run(db, "PRAGMA synchronous = FULL", NULL);
    sql_run(db, "PRAGMA foreign_keys = ON", NULL);
    return db_migrate(db, error) ? g_steal_pointer(&db) : NULL;
}

void db_close(Db *db)
{
    if (!db)
        return;
    g_hash_table_unref(db->statements);
    sqlite3_close(db->handle);
    g_clear_error(&db->failure);
    g_free(db);
}
