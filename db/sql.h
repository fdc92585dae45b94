/* Statements and rows, for the files in db/ alone. SQL is constant; values are always bound. */
#pragma once
#include <sqlite3.h>
#include <stddef.h>

#include "db/db.h"

struct Db {
    sqlite3 *handle;
    GHashTable *statements; /* by their SQL */
    GError *failure;
};

typedef enum { SQL_END, SQL_INT, SQL_BOOL, SQL_ENUM, SQL_TEXT, SQL_BLOB } SqlType;

typedef struct {
    SqlType type;
    int64_t number;
    const char *text;
    GBytes *blob;
} SqlValue;

/* The values of ?1, ?2…: WITH(INT(id), TEXT(name)). NULL stands for none. */
#define WITH(...) ((const SqlValue[]){__VA_ARGS__, {0}})
#define INT(value) ((SqlValue){.type = SQL_INT, .number = (int64_t)(value)})
#define TEXT(value) ((SqlValue){.type = SQL_TEXT, .text = (value)})
#define BLOB(value) ((SqlValue){.type = SQL_BLOB, .blob = (value)})

/* A bound statement, or NULL after a failure. Leaving scope resets it for its next use. */
typedef sqlite3_stmt Query;
Query *sql_query(Db *db, const char *sql, const SqlValue *values);
void sql_reset(Query *query);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Query, sql_reset)

/* Moves to the next row. False at the end, after a failure, and if `query` is NULL. */
bool sql_step(Db *db, Query *query);

/* Rolls back the transaction, if there is one. */
void sql_undo(Db *db);

/* Makes SQLite's last error the Db's failure. */
void sql_fail(Db *db);

/* Runs a statement, and returns how many rows it changed. */
int64_t sql_run(Db *db, const char *sql, const SqlValue *values);

/* The first column of the first row, or 0 or NULL. The caller frees a text or a blob. */
int64_t sql_number(Db *db, const char *sql, const SqlValue *values);
char *sql_text(Db *db, const char *sql, const SqlValue *values);
GBytes *sql_blob(Db *db, const char *sql, const SqlValue *values);

/* The first column of every row, as int64_t or as texts. */
GArray *sql_numbers(Db *db, const char *sql, const SqlValue *values);
GPtrArray *sql_texts(Db *db, const char *sql, const SqlValue *values);

/* A struct's field that is kept in the column of the same name. */
typedef struct {
    const char *name;
    size_t offset;
    SqlType type;
} SqlColumn;

// clang-format off
#define COLUMN(Row, field) COLUMN_AS(#field, Row, field)
#define COLUMN_AS(name, Row, field)                                                                \
    {name, offsetof(Row, field), _Generic(((Row *)0)->field,                                     \
        int64_t: SQL_INT, uint64_t: SQL_INT, bool: SQL_BOOL, int: SQL_ENUM, unsigned: SQL_ENUM,    \
        char *: SQL_TEXT)}
// clang-format on

/* A table whose rows are structs that begin with `int64_t id`, and own their texts. */
typedef struct {
    const char *name;
    size_t size;
    GDestroyNotify free;
    const SqlColumn *columns; /* without the id; ended by {0} */
} SqlTable;

/* The rows that `clause` picks ("WHERE game_id = ?1 ORDER BY id"), or the first of them or NULL. */
GPtrArray *sql_select(Db *db, const SqlTable *table, const char *clause, const SqlValue *values);
void *sql_select_one(Db *db, const SqlTable *table, const char *clause, const SqlValue *values);

/* Inserts a row and returns its id. */
int64_t sql_insert(Db *db, const SqlTable *table, const void *row);

/* Inserts a row whose id is 0, and sets it; otherwise writes the row if it has changed. */
void sql_save(Db *db, const SqlTable *table, void *row);

void sql_free_row(const SqlTable *table, void *row);
