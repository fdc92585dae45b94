#include "db/token.h"

#include "db/sql.h"

static const SqlColumn token_columns[] = {
    COLUMN(ReplyToken, secret),
    COLUMN(ReplyToken, seat_id),
    COLUMN(ReplyToken, press_id),
    COLUMN(ReplyToken, expires_at),
    {0},
};
static const SqlTable tokens = {"token", sizeof(ReplyToken), (GDestroyNotify)reply_token_free,
                                token_columns};

void reply_token_free(ReplyToken *row)
{
    sql_free_row(&tokens, row);
}

ReplyToken *db_token(Db *db, const char *secret, int64_t now)
{
    return sql_select_one(db, &tokens, "WHERE secret = ?1 AND expires_at > ?2",
                          WITH(TEXT(secret), INT(now)));
}

char *db_token_latest(Db *db, const char *address)
{
    return sql_text(db,
                    "SELECT secret FROM token JOIN seat ON seat.id = token.seat_id"
                    " WHERE address = ?1 AND press_id = 0 ORDER BY token.id DESC LIMIT 1",
                    WITH(TEXT(address)));
}

void db_token_add(Db *db, const ReplyToken *row)
{
    sql_insert(db, &tokens, row);
}

void db_tokens_revoke(Db *db, int64_t seat_id)
{
    sql_run(db, "DELETE FROM token WHERE seat_id = ?1", WITH(INT(seat_id)));
}
