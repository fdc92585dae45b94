/* A seat's private notes. */
#pragma once
#include "db/db.h"

typedef struct {
    int64_t id;
    int64_t game_id;
    int64_t seat_id; /* which may be gone */
    int number;      /* among the seat's entries; it stays when an earlier one is deleted */
    char *writer;    /* "France" */
    int64_t at;
    char *phase;
    bool published;
    char *text;
} DiaryEntry;

/* A seat's entries, oldest first. */
GPtrArray *db_diary(Db *db, int64_t game_id, int64_t seat_id);

/* A game's entries, seat by seat. */
GPtrArray *db_diaries_unpublished(Db *db, int64_t game_id);

void db_diary_save(Db *db, DiaryEntry *row);
void db_diary_delete(Db *db, int64_t id);
