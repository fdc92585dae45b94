#include "db/code.h"

#include "db/sql.h"

static const SqlColumn code_columns[] = {
    COLUMN(Code, secret),
    COLUMN(Code, purpose),
    COLUMN(Code, address),
    COLUMN(Code, asker),
    COLUMN(Code, seat_id),
    COLUMN(Code, expires_at),
    {0},
};
static const SqlTable codes = {"code", sizeof(Code), (GDestroyNotify)code_free, code_columns};

void code_free(Code *row)
{
    sql_free_row(&codes, row);
}

Code *db_code(Db *db, const char *secret, int64_t now)
{
    return sql_select_one(db, &codes, "WHERE secret = lower(?1) AND expires_at > ?2 AND NOT agreed",
                          WITH(TEXT(secret), INT(now)));
}

void db_code_add(Db *db, const Code *row)
{
    sql_insert(db, &codes, row);
}

void db_code_delete(Db *db, int64_t id)
{
    sql_run(db, "DELETE FROM code WHERE id = ?1", WITH(INT(id)));
}

bool db_code_agree(Db *db, const Code *code, CodePurpose other, int64_t now)
{
    bool both = sql_run(db,
                        "DELETE FROM code WHERE purpose = ?1 AND address = ?2 AND asker = ?3"
                        " AND agreed AND expires_at > ?4",
                        WITH(INT(other), TEXT(code->asker), TEXT(code->address), INT(now))) > 0;
    if (both)
        db_code_delete(db, code->id);
    else
        sql_run(db, "UPDATE code SET agreed = 1 WHERE id = ?1", WITH(INT(code->id)));
    return both;
}

void db_codes_revoke(Db *db, int64_t seat_id)
{
    sql_run(db, "DELETE FROM code WHERE seat_id = ?1", WITH(INT(seat_id)));
}
