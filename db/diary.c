#include "db/diary.h"

#include "db/sql.h"

static void entry_free(void *row);

static const SqlColumn diary_columns[] = {
    COLUMN(DiaryEntry, game_id),   COLUMN(DiaryEntry, seat_id), COLUMN(DiaryEntry, number),
    COLUMN(DiaryEntry, writer),    COLUMN(DiaryEntry, at),      COLUMN(DiaryEntry, phase),
    COLUMN(DiaryEntry, published), COLUMN(DiaryEntry, text),    {0},
};
static const SqlTable diary = {"diary", sizeof(DiaryEntry), entry_free, diary_columns};

static void entry_free(void *row)
{
    sql_free_row(&diary, row);
}

GPtrArray *db_diary(Db *db, int64_t game_id, int64_t seat_id)
{
    return sql_select(db, &diary, "WHERE game_id = ?1 AND seat_id = ?2 ORDER BY number",
                      WITH(INT(game_id), INT(seat_id)));
}

GPtrArray *db_diaries_unpublished(Db *db, int64_t game_id)
{
    return sql_select(db, &diary, "WHERE game_id = ?1 AND NOT published ORDER BY writer, id",
                      WITH(INT(game_id)));
}

void db_diary_save(Db *db, DiaryEntry *row)
{
    sql_save(db, &diary, row);
}

void db_diary_delete(Db *db, int64_t id)
{
    sql_run(db, "DELETE FROM diary WHERE id = ?1", WITH(INT(id)));
}
