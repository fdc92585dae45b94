/* One-time codes, which prove that an address's owner agrees to something. */
#pragma once
#include "db/db.h"

typedef enum {
    CODE_MOVE_SEAT,     /* the seat moves to `address` */
    CODE_JOIN_ASKER,    /* `address` becomes a further address of the asker */
    CODE_ADOPT_ASKER,   /* the asker becomes a further address of `address` */
    CODE_RESET_PASSWORD /* the seat, if it is still at `address`, gets a new password */
} CodePurpose;

typedef struct {
    int64_t id;
    char *secret;
    CodePurpose purpose;
    char *address; /* where the code was mailed */
    char *asker;
    int64_t seat_id; /* or 0 */
    int64_t expires_at;
} Code;

void code_free(Code *row);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Code, code_free)

/* In any case. NULL if it is unknown, used or too old. */
Code *db_code(Db *db, const char *secret, int64_t now);
void db_code_add(Db *db, const Code *row);
void db_code_delete(Db *db, int64_t id);

/* Uses up one of the two codes of a link, and says whether the other, whose purpose is `other` and
 * whose address and asker are this one's reversed, has come back too. */
bool db_code_agree(Db *db, const Code *code, CodePurpose other, int64_t now);

void db_codes_revoke(Db *db, int64_t seat_id);
