/* The secret in each mail to a seat, which lets a reply stand for a sign-on. */
#pragma once
#include "db/db.h"

typedef struct {
    int64_t id;
    char *secret;
    int64_t seat_id;
    int64_t press_id; /* the press that the mail carried, or 0 */
    int64_t expires_at;
} ReplyToken;

void reply_token_free(ReplyToken *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReplyToken, reply_token_free)

/* NULL if it is unknown or has ended. */
ReplyToken *db_token(Db *db, const char *secret, int64_t now);

/* The secret of the last mail to an address that was not press, or NULL. */
char *db_token_latest(Db *db, const char *address);

void db_token_add(Db *db, const ReplyToken *row);
void db_tokens_revoke(Db *db, int64_t seat_id);
