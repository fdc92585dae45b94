/* Who played which side, from when. */
#pragma once
#include "db/db.h"

typedef struct {
    int64_t id;
    int64_t game_id;
    int side;
    char *address; /* NULL for the computer */
    int number;    /* of the first turn */
    char *phase;
} Tenure;

void tenure_free(Tenure *row);

/* By side, then in the order in which they began. */
GPtrArray *db_tenures(Db *db, int64_t game_id);
void db_tenure_add(Db *db, const Tenure *row);
void db_tenures_clear(Db *db, int64_t game_id);
