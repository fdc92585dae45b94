/* Moves the write-ahead log into the database, in place of SQLite's own way. For db/ alone. */
#pragma once
#include <sqlite3.h>

/* From now on, a commit that leaves the log long is followed by a checkpoint. */
void checkpoint_after_commits(sqlite3 *handle);
