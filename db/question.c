#include "db/question.h"

#include "db/sql.h"

static const SqlColumn columns[] = {
    COLUMN(Question, secret),
    COLUMN(Question, address),
    COLUMN(Question, game_id),
    COLUMN(Question, is_invitation),
    COLUMN(Question, lines),
    COLUMN(Question, expires_at),
    {0},
};
static const SqlTable questions = {"question", sizeof(Question), (GDestroyNotify)question_free,
                                   columns};

void question_free(Question *row)
{
    sql_free_row(&questions, row);
}

Question *db_question(Db *db, const char *secret, int64_t now)
{
    return sql_select_one(db, &questions, "WHERE secret = ?1 AND expires_at > ?2",
                          WITH(TEXT(secret), INT(now)));
}

Question *db_invitation_to(Db *db, const char *address, int64_t now)
{
    return sql_select_one(
        db, &questions, "WHERE address = ?1 AND is_invitation AND expires_at > ?2 ORDER BY id DESC",
        WITH(TEXT(address), INT(now)));
}

void db_question_add(Db *db, const Question *row, int64_t now)
{
    sql_run(db, "DELETE FROM question WHERE expires_at <= ?1", WITH(INT(now)));
    sql_insert(db, &questions, row);
}

void db_question_delete(Db *db, int64_t id)
{
    sql_run(db, "DELETE FROM question WHERE id = ?1", WITH(INT(id)));
}

bool db_wants_invitations(Db *db, const char *address)
{
    return !sql_number(db, "SELECT 1 FROM uninvited WHERE address = ?1", WITH(TEXT(address)));
}

void db_set_wants_invitations(Db *db, const char *address, bool wants)
{
    sql_run(db,
            wants ? "DELETE FROM uninvited WHERE address = ?1"
                  : "INSERT OR IGNORE INTO uninvited VALUES (?1)",
            WITH(TEXT(address)));
}

bool db_mail_waits_for(Db *db, const char *address)
{
    return sql_number(db, "SELECT 1 FROM outbox WHERE recipient = ?1", WITH(TEXT(address)));
}
