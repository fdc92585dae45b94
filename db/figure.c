#include "db/figure.h"

#include "db/sql.h"

void db_figure_add(Db *db, int64_t outbox_id, int64_t picture_id)
{
    sql_run(db, "INSERT INTO figure (outbox_id, picture_id) VALUES (?1, ?2)",
            WITH(INT(outbox_id), INT(picture_id)));
}

GArray *db_figures(Db *db, int64_t outbox_id)
{
    return sql_numbers(db, "SELECT picture_id FROM figure WHERE outbox_id = ?1 ORDER BY id",
                       WITH(INT(outbox_id)));
}
