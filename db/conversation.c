#include "db/conversation.h"

#include "db/sql.h"

GPtrArray *db_conversations(Db *db, int64_t seat_id, int most)
{
    return sql_texts(db,
                     "SELECT conversation FROM press_copy WHERE seat_id = ?1"
                     " GROUP BY conversation ORDER BY max(id) DESC LIMIT ?2",
                     WITH(INT(seat_id), INT(most)));
}

int64_t db_conversation_unread(Db *db, int64_t seat_id, const char *name)
{
    return sql_number(db,
                      "SELECT count(*) FROM press_copy WHERE seat_id = ?1 AND unread"
                      " AND conversation = coalesce(?2, conversation)",
                      WITH(INT(seat_id), TEXT(name)));
}

void db_conversation_mark_read(Db *db, int64_t seat_id, const char *name)
{
    sql_run(db,
            "UPDATE press_copy SET unread = 0 WHERE seat_id = ?1 AND conversation = ?2 AND unread",
            WITH(INT(seat_id), TEXT(name)));
}
