#include "db/picture.h"

#include "db/sql.h"

int64_t db_picture_keep(Db *db, int64_t board_id, const char *record, int64_t expires_at)
{
    g_autofree char *both = g_strdup_printf("%" G_GINT64_FORMAT "\n%s", board_id, record);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, both, -1);
    sql_run(db,
            "INSERT INTO picture (digest, board_id, record, expires_at) VALUES (?1, ?2, ?3, ?4)"
            " ON CONFLICT DO UPDATE SET expires_at = ?4",
            WITH(TEXT(digest), INT(board_id), TEXT(record), INT(expires_at)));
    return sql_number(db, "SELECT id FROM picture WHERE digest = ?1", WITH(TEXT(digest)));
}

GBytes *db_picture_png(Db *db, int64_t id)
{
    return sql_blob(db, "SELECT png FROM picture WHERE id = ?1", WITH(INT(id)));
}

void db_picture_set_png(Db *db, int64_t id, GBytes *png)
{
    sql_run(db, "UPDATE picture SET png = ?2 WHERE id = ?1", WITH(INT(id), BLOB(png)));
}

char *db_picture_record(Db *db, int64_t id)
{
    return sql_text(db, "SELECT record FROM picture WHERE id = ?1", WITH(INT(id)));
}

char *db_picture_board(Db *db, int64_t id)
{
    return sql_text(
        db, "SELECT text FROM board WHERE id = (SELECT board_id FROM picture WHERE id = ?1)",
        WITH(INT(id)));
}
