/* Press, and each seat's copies of what it has sent and received. */
#pragma once
#include "db/seat.h"

typedef struct {
    int64_t id;
    int64_t game_id;
    int64_t writer_id; /* a seat, which may be gone */
    Role writer_role;
    int writer_side;
    char *writer_address; /* NULL for a computer */
    bool grey;
    bool answers_grey; /* so its writer does not know who its reader is */
    bool held;         /* postal press that waits for the results */
    char *thread;
    char *thread_phase; /* in which the thread began, or NULL */
    char *text;
} PressRow;

void press_row_free(PressRow *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PressRow, press_row_free)

PressRow *db_press(Db *db, int64_t id);
void db_press_save(Db *db, PressRow *row);

/* Oldest first. */
GPtrArray *db_press_held(Db *db, int64_t game_id);

typedef struct {
    int64_t id;
    int64_t seat_id;
    int64_t press_id;
    int64_t at;
    char *phase;
    bool sent;
    bool unread; /* on the site */

    /* As this seat saw it. */
    char *heading;
    char *conversation; /* see conversation.h */
    char *writer;       /* his letter, or "" if he was not named */
} PressCopy;

void db_press_copy_add(Db *db, const PressCopy *row);

/* A seat's latest copies, newest first. */
GPtrArray *db_press_copies(Db *db, int64_t seat_id, int most);

/* The same, of those in one conversation whose ids are below `before`. */
GPtrArray *db_conversation(Db *db, int64_t seat_id, const char *name, int64_t before, int most);

/* The id of the press that a copy is of, if that copy is this seat's; else 0. */
int64_t db_press_of_copy(Db *db, int64_t seat_id, int64_t copy_id);
