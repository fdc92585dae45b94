/* The ledger of conduct: what each player did in each turn. The enum's numbers are stored. */
#pragma once
#include "db/db.h"

typedef enum {
    CONDUCT_JOINED,
    CONDUCT_ON_TIME,
    CONDUCT_NOT_ON_TIME,
    CONDUCT_LATE_NOTICE,
    CONDUCT_ABANDONED,
    CONDUCT_MISSED_GRACE,
    CONDUCT_DISORDER,
    CONDUCT_LATE_NOTICE_UNDONE,
    CONDUCT_ABANDONED_UNDONE,
    CONDUCT_KINDS
} Conduct;

typedef struct {
    int64_t id;
    int64_t game_id;
    int turn; /* its number */
    int side;
    char *address;
    Conduct kind;
    bool published; /* it is in its Person's totals */
} ConductEntry;

void db_conduct_save(Db *db, ConductEntry *row);
void db_conduct_delete(Db *db, int64_t id);

/* A game's entries from one turn on, oldest first. */
GPtrArray *db_conduct_since(Db *db, int64_t game_id, int turn);

/* An address's entries that are not published. */
GPtrArray *db_conduct_withheld(Db *db, const char *address);
