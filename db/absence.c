#include "db/absence.h"

#include "db/sql.h"

static const SqlColumn absence_columns[] = {
    COLUMN(AbsenceRow, seat_id),
    COLUMN(AbsenceRow, begins),
    COLUMN(AbsenceRow, ends),
    {0},
};
static const SqlTable absences = {"absence", sizeof(AbsenceRow), (GDestroyNotify)absence_row_free,
                                  absence_columns};

void absence_row_free(AbsenceRow *row)
{
    sql_free_row(&absences, row);
}

GPtrArray *db_absences(Db *db, int64_t seat_id, int64_t now)
{
    return sql_select(db, &absences, "WHERE seat_id = ?1 AND ends > ?2 ORDER BY begins",
                      WITH(INT(seat_id), INT(now)));
}

void db_absence_add(Db *db, const AbsenceRow *row)
{
    sql_insert(db, &absences, row);
}

int64_t db_absences_remove(Db *db, int64_t seat_id, int64_t from, int64_t to)
{
    return sql_run(db, "DELETE FROM absence WHERE seat_id = ?1 AND ends >= ?2 AND begins <= ?3",
                   WITH(INT(seat_id), INT(from), INT(to)));
}
