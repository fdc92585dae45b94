#include "db/sql.h"

void sql_undo(Db *db)
{
    if (!sqlite3_get_autocommit(db->handle))
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
}

void db_fail(Db *db, GError *error)
{
    if (db->failure)
        g_error_free(error);
    else
        db->failure = error;
    sql_undo(db);
}

bool db_failed(const Db *db)
{
    return db->failure != NULL;
}

bool db_check(Db *db, GError **error)
{
    if (!db->failure)
        return true;
    g_propagate_error(error, g_steal_pointer(&db->failure));
    return false;
}

void sql_fail(Db *db)
{
    db_fail(db, g_error_new(DB_ERROR, sqlite3_errcode(db->handle), "%s: %s",
                            sqlite3_db_filename(db->handle, "main"), sqlite3_errmsg(db->handle)));
}

static sqlite3_stmt *prepared(Db *db, const char *sql)
{
    sqlite3_stmt *statement = g_hash_table_lookup(db->statements, sql);
    if (!statement && sqlite3_prepare_v2(db->handle, sql, -1, &statement, NULL) == SQLITE_OK)
        g_hash_table_insert(db->statements, g_strdup(sql), statement);
    return statement;
}

static int bind(sqlite3_stmt *statement, int index, const SqlValue *value)
{
    if (value->type == SQL_TEXT)
        return sqlite3_bind_text(statement, index, value->text, -1, SQLITE_STATIC);
    if (value->type != SQL_BLOB)
        return sqlite3_bind_int64(statement, index, value->number);
    gsize size = 0;
    const void *bytes = value->blob ? g_bytes_get_data(value->blob, &size) : NULL;
    return sqlite3_bind_blob64(statement, index, bytes, size, SQLITE_STATIC);
}

Query *sql_query(Db *db, const char *sql, const SqlValue *values)
{
    if (db->failure)
        return NULL;
    sqlite3_stmt *statement = prepared(db, sql);
    for (int i = 0; statement && values && values[i].type != SQL_END; i++)
        if (bind(statement, i + 1, &values[i]) != SQLITE_OK)
            statement = NULL;
    if (!statement)
        sql_fail(db);
    return statement;
}

void sql_reset(Query *query)
{
    sqlite3_reset(query);
    sqlite3_clear_bindings(query);
}

bool sql_step(Db *db, Query *query)
{
    if (!query || db->failure)
        return false;
    int result = sqlite3_step(query);
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        sql_fail(db);
    return result == SQLITE_ROW;
}

int64_t sql_run(Db *db, const char *sql, const SqlValue *values)
{
    g_autoptr(Query) query = sql_query(db, sql, values);
    while (sql_step(db, query))
        continue;
    return db->failure ? 0 : sqlite3_changes(db->handle);
}

int64_t sql_number(Db *db, const char *sql, const SqlValue *values)
{
    g_autoptr(Query) query = sql_query(db, sql, values);
    return sql_step(db, query) ? sqlite3_column_int64(query, 0) : 0;
}

char *sql_text(Db *db, const char *sql, const SqlValue *values)
{
    g_autoptr(Query) query = sql_query(db, sql, values);
    return sql_step(db, query) ? g_strdup((const char *)sqlite3_column_text(query, 0)) : NULL;
}

GBytes *sql_blob(Db *db, const char *sql, const SqlValue *values)
{
    g_autoptr(Query) query = sql_query(db, sql, values);
    const void *bytes = sql_step(db, query) ? sqlite3_column_blob(query, 0) : NULL;
    return bytes ? g_bytes_new(bytes, (gsize)sqlite3_column_bytes(query, 0)) : NULL;
}

GArray *sql_numbers(Db *db, const char *sql, const SqlValue *values)
{
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(int64_t));
    g_autoptr(Query) query = sql_query(db, sql, values);
    while (sql_step(db, query)) {
        int64_t number = sqlite3_column_int64(query, 0);
        g_array_append_val(numbers, number);
    }
    return numbers;
}

GPtrArray *sql_texts(Db *db, const char *sql, const SqlValue *values)
{
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Query) query = sql_query(db, sql, values);
    while (sql_step(db, query))
        g_ptr_array_add(texts, g_strdup((const char *)sqlite3_column_text(query, 0)));
    return texts;
}
