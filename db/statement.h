/* What players say of a game once it is over. */
#pragma once
#include "db/db.h"

typedef struct {
    int64_t id;
    int64_t game_id;
    int64_t seat_id;
    char *author; /* "France" */
    char *text;
} Statement;

void statement_free(Statement *row);

GPtrArray *db_statements(Db *db, int64_t game_id);

/* Replaces any earlier one from the same seat. */
void db_statement_put(Db *db, const Statement *row);
