/* A game's public mail. Anyone may read it. */
#pragma once
#include "db/db.h"

typedef enum { HISTORY_NOTICE, HISTORY_BROADCAST, HISTORY_RESULTS, HISTORY_START } HistoryKind;

typedef struct {
    int64_t id;
    int64_t game_id;
    int64_t at;
    HistoryKind kind;
    char *phase;
    char *subject; /* as mailed, without "CODE:game - PHASE " */
    char *text;
} HistoryEntry;

void history_entry_free(HistoryEntry *row);

/* Oldest first. */
GPtrArray *db_history(Db *db, int64_t game_id);
int64_t db_history_add(Db *db, const HistoryEntry *row); /* returns its id */

/* Where units are hidden, a report also has a copy for each side, and a whole one. */
enum { HISTORY_WHOLE_COPY = -1 };
void db_history_add_copy(Db *db, int64_t entry_id, int side, const char *text);

/* Like db_history, with a side's copy in place of any entry that has one. */
GPtrArray *db_history_of_side(Db *db, int64_t game_id, int side);
