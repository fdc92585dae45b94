#include "db/press.h"

#include "db/sql.h"

static void copy_free(void *row);

static const SqlColumn press_columns[] = {
    COLUMN(PressRow, game_id),      COLUMN(PressRow, writer_id),      COLUMN(PressRow, writer_role),
    COLUMN(PressRow, writer_side),  COLUMN(PressRow, writer_address), COLUMN(PressRow, grey),
    COLUMN(PressRow, answers_grey), COLUMN(PressRow, held),           COLUMN(PressRow, thread),
    COLUMN(PressRow, thread_phase), COLUMN(PressRow, text),           {0},
};
static const SqlTable press = {"press", sizeof(PressRow), (GDestroyNotify)press_row_free,
                               press_columns};

static const SqlColumn copy_columns[] = {
    COLUMN(PressCopy, seat_id), COLUMN(PressCopy, press_id),
    COLUMN(PressCopy, at),      COLUMN(PressCopy, phase),
    COLUMN(PressCopy, sent),    COLUMN(PressCopy, unread),
    COLUMN(PressCopy, heading), COLUMN(PressCopy, conversation),
    COLUMN(PressCopy, writer),  {0},
};
static const SqlTable copies = {"press_copy", sizeof(PressCopy), copy_free, copy_columns};

void press_row_free(PressRow *row)
{
    sql_free_row(&press, row);
}

static void copy_free(void *row)
{
    sql_free_row(&copies, row);
}

PressRow *db_press(Db *db, int64_t id)
{
    return sql_select_one(db, &press, "WHERE id = ?1", WITH(INT(id)));
}

void db_press_save(Db *db, PressRow *row)
{
    sql_save(db, &press, row);
}

GPtrArray *db_press_held(Db *db, int64_t game_id)
{
    return sql_select(db, &press, "WHERE game_id = ?1 AND held ORDER BY id", WITH(INT(game_id)));
}

void db_press_copy_add(Db *db, const PressCopy *row)
{
    sql_insert(db, &copies, row);
}

GPtrArray *db_press_copies(Db *db, int64_t seat_id, int most)
{
    return sql_select(db, &copies, "WHERE seat_id = ?1 ORDER BY id DESC LIMIT ?2",
                      WITH(INT(seat_id), INT(most)));
}

GPtrArray *db_conversation(Db *db, int64_t seat_id, const char *name, int64_t before, int most)
{
    return sql_select(db, &copies,
                      "WHERE seat_id = ?1 AND conversation = ?2 AND id < ?3"
                      " ORDER BY id DESC LIMIT ?4",
                      WITH(INT(seat_id), TEXT(name), INT(before), INT(most)));
}

int64_t db_press_of_copy(Db *db, int64_t seat_id, int64_t copy_id)
{
    return sql_number(db, "SELECT press_id FROM press_copy WHERE id = ?1 AND seat_id = ?2",
                      WITH(INT(copy_id), INT(seat_id)));
}
