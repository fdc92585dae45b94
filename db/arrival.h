/* A game's log of what came from each seat. The marks' numbers are stored: only add. */
#pragma once
#include "db/db.h"

typedef enum {
    ARRIVAL_ON_SITE = 1 << 0,
    ARRIVAL_BY_MASTER = 1 << 1,
    ARRIVAL_WRONG_PASSWORD = 1 << 2,
    ARRIVAL_ORDERS = 1 << 3, /* it changed them */
    ARRIVAL_LATER_ORDERS = 1 << 4,
    ARRIVAL_WAIT_SET = 1 << 5,
    ARRIVAL_WAIT_CLEARED = 1 << 6,
    ARRIVAL_NEW_PASSWORD = 1 << 7,
    ARRIVAL_REFUSED = 1 << 8,  /* it left the error flag set */
    ARRIVAL_COMPLETE = 1 << 9, /* how it left the orders that were owed */
    ARRIVAL_INCOMPLETE = 1 << 10,
    ARRIVAL_LAST_MARK = ARRIVAL_INCOMPLETE,
} ArrivalMark;

typedef struct {
    int64_t id;
    int64_t game_id;
    int side; /* -1 for a master */
    int64_t seat_id;
    int64_t at;
    char *phase;
    char *sender;
    unsigned marks;
} Arrival;

void arrival_free(Arrival *row);

/* Keeps each side's latest `most`, so that no player can push out another's. */
void db_arrival_add(Db *db, const Arrival *row, int most);

/* Oldest first. */
GPtrArray *db_arrivals(Db *db, int64_t game_id);
