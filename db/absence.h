/* Times when a seat's holder is away. */
#pragma once
#include "db/db.h"

typedef struct {
    int64_t id;
    int64_t seat_id;
    int64_t begins;
    int64_t ends;
} AbsenceRow;

void absence_row_free(AbsenceRow *row);

/* Those that have not ended by `now`, earliest first. */
GPtrArray *db_absences(Db *db, int64_t seat_id, int64_t now);
void db_absence_add(Db *db, const AbsenceRow *row);

/* Removes those that touch a span of time, and returns how many. */
int64_t db_absences_remove(Db *db, int64_t seat_id, int64_t from, int64_t to);
