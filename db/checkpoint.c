/* SQLite before 3.51.3 can corrupt a database if one connection writes while another checkpoints.
 * So a checkpoint runs under the write lock, which a second connection holds for it. That also lets
 * it reach the end of the log, which a busy judge would otherwise keep growing. */
#include "db/checkpoint.h"

#include <stddef.h>

enum { LONG_LOG_PAGES = 8000, LOCK_PATIENCE_MS = 50 };

/* A checkpoint that fails loses nothing, and the next commit tries again. */
static int checkpoint_if_long(void *data, sqlite3 *handle, const char *name, int pages)
{
    (void)data;
    if (pages < LONG_LOG_PAGES)
        return SQLITE_OK;
    sqlite3 *guard = NULL;
    sqlite3_open_v2(sqlite3_db_filename(handle, name), &guard, SQLITE_OPEN_READWRITE, NULL);
    sqlite3_busy_timeout(guard, LOCK_PATIENCE_MS);
    if (sqlite3_exec(guard, "BEGIN IMMEDIATE", NULL, NULL, NULL) == SQLITE_OK)
        sqlite3_wal_checkpoint_v2(handle, name, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
    sqlite3_close(guard);
    return SQLITE_OK;
}

void checkpoint_after_commits(sqlite3 *handle)
{
    sqlite3_wal_hook(handle, checkpoint_if_long, NULL);
}
