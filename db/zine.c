#include "db/zine.h"

#include "db/sql.h"

static const SqlColumn subscriber_columns[] = {
    COLUMN(Subscriber, address),
    COLUMN(Subscriber, active),
    COLUMN(Subscriber, code),
    COLUMN(Subscriber, issues),
    {0},
};
static const SqlTable subscribers = {"subscriber", sizeof(Subscriber),
                                     (GDestroyNotify)subscriber_free, subscriber_columns};

void subscriber_free(Subscriber *row)
{
    sql_free_row(&subscribers, row);
}

Subscriber *db_subscriber(Db *db, const char *address)
{
    return sql_select_one(db, &subscribers, "WHERE address = ?1", WITH(TEXT(address)));
}

GPtrArray *db_subscribers(Db *db)
{
    return sql_select(db, &subscribers, "WHERE active ORDER BY id", NULL);
}

void db_subscriber_save(Db *db, Subscriber *row)
{
    sql_save(db, &subscribers, row);
}

int64_t db_zine_clock(Db *db)
{
    return sql_number(db, "SELECT at FROM zine_clock", NULL);
}

void db_zine_clock_set(Db *db, int64_t at)
{
    sql_run(db, "INSERT OR REPLACE INTO zine_clock VALUES (1, ?1)", WITH(INT(at)));
}

static const SqlColumn letter_columns[] = {
    COLUMN(ZineLetter, at),   COLUMN(ZineLetter, address), COLUMN(ZineLetter, stage),
    COLUMN(ZineLetter, code), COLUMN(ZineLetter, text),    {0},
};
static const SqlTable letters = {"zine_letter", sizeof(ZineLetter),
                                 (GDestroyNotify)zine_letter_free, letter_columns};

void zine_letter_free(ZineLetter *row)
{
    sql_free_row(&letters, row);
}

GPtrArray *db_zine_letters(Db *db, LetterStage stage)
{
    return sql_select(db, &letters, "WHERE stage = ?1 ORDER BY id", WITH(INT(stage)));
}

ZineLetter *db_zine_letter(Db *db, int64_t id)
{
    return sql_select_one(db, &letters, "WHERE id = ?1", WITH(INT(id)));
}

ZineLetter *db_zine_letter_with_code(Db *db, const char *code)
{
    return sql_select_one(db, &letters, "WHERE code = lower(?1)", WITH(TEXT(code)));
}

void db_zine_letter_save(Db *db, ZineLetter *row)
{
    sql_save(db, &letters, row);
}

void db_zine_letter_delete(Db *db, int64_t id)
{
    sql_run(db, "DELETE FROM zine_letter WHERE id = ?1", WITH(INT(id)));
}

void db_zine_letters_sweep(Db *db, LetterStage stage, int64_t before)
{
    sql_run(db, "DELETE FROM zine_letter WHERE stage = ?1 AND at < ?2",
            WITH(INT(stage), INT(before)));
}

static const SqlColumn issue_columns[] = {
    COLUMN(Issue, at),
    COLUMN(Issue, history_id),
    COLUMN(Issue, statement_id),
    COLUMN(Issue, headline),
    COLUMN(Issue, text),
    COLUMN(Issue, html),
    {0},
};
static const SqlTable issues = {"zine_issue", sizeof(Issue), (GDestroyNotify)issue_free,
                                issue_columns};

static const SqlColumn headline_columns[] = {COLUMN(Issue, at), COLUMN(Issue, headline), {0}};
static const SqlTable headlines = {"zine_issue", sizeof(Issue), (GDestroyNotify)issue_free,
                                   headline_columns};

void issue_free(Issue *row)
{
    sql_free_row(&issues, row);
}

Issue *db_issue(Db *db, int64_t number)
{
    return sql_select_one(db, &issues,
                          "WHERE id = coalesce(nullif(?1, 0), (SELECT max(id) FROM zine_issue))",
                          WITH(INT(number)));
}

void db_issue_add(Db *db, Issue *row)
{
    row->id = sql_insert(db, &issues, row);
}

GPtrArray *db_issue_headlines(Db *db)
{
    return sql_select(db, &headlines, "ORDER BY id DESC", NULL);
}

static const SqlColumn map_columns[] = {
    COLUMN(IssueMap, issue_id),
    COLUMN(IssueMap, board_id),
    COLUMN(IssueMap, record),
    {0},
};
static const SqlTable maps = {"zine_map", sizeof(IssueMap), (GDestroyNotify)issue_map_free,
                              map_columns};

void issue_map_free(IssueMap *row)
{
    sql_free_row(&maps, row);
}

GPtrArray *db_issue_maps(Db *db, int64_t number)
{
    return sql_select(db, &maps, "WHERE issue_id = ?1 ORDER BY id", WITH(INT(number)));
}

void db_issue_map_add(Db *db, int64_t number, int64_t picture_id)
{
    sql_run(db,
            "INSERT INTO zine_map (issue_id, board_id, record)"
            " SELECT ?1, board_id, record FROM picture WHERE id = ?2",
            WITH(INT(number), INT(picture_id)));
}
