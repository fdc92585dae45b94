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
    bool quiet; /* it followed a person's under QUIET, so the others have not been told */
} Tenure;

void tenure_free(Tenure *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tenure, tenure_free)

/* By side, then in the order in which they began. */
GPtrArray *db_tenures(Db *db, int64_t game_id);

/* A side's latest, or without `quiet_too` the latest that everyone knows of; or NULL. */
Tenure *db_tenure_last(Db *db, int64_t game_id, int side, bool quiet_too);

void db_tenure_save(Db *db, Tenure *row);
void db_tenures_clear(Db *db, int64_t game_id);
