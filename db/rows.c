/* Carries structs to and from their tables. */
#include "db/sql.h"

enum { MAX_COLUMNS = 48 };

static void read_field(Query *query, int index, const SqlColumn *column, char *row)
{
    void *field = row + column->offset;
    if (column->type == SQL_TEXT)
        *(char **)field = g_strdup((const char *)sqlite3_column_text(query, index));
    else if (column->type == SQL_BOOL)
        *(bool *)field = sqlite3_column_int(query, index) != 0;
    else if (column->type == SQL_ENUM)
        *(int *)field = sqlite3_column_int(query, index);
    else
        *(int64_t *)field = sqlite3_column_int64(query, index);
}

static SqlValue field_value(const SqlColumn *column, const char *row)
{
    const void *field = row + column->offset;
    if (column->type == SQL_TEXT)
        return TEXT(*(char *const *)field);
    if (column->type == SQL_BOOL)
        return INT(*(const bool *)field);
    if (column->type == SQL_ENUM)
        return INT(*(const int *)field);
    return INT(*(const int64_t *)field);
}

/* Fills in the row's values, and returns how many there are. */
static int row_values(const SqlTable *table, const void *row, SqlValue values[MAX_COLUMNS])
{
    int count = 0;
    for (; table->columns[count].name; count++) {
        g_assert(count + 2 < MAX_COLUMNS);
        values[count] = field_value(&table->columns[count], row);
    }
    return count;
}

/* "name, state" or "?1, ?2". */
static char *column_list(const SqlTable *table, bool as_parameters)
{
    GString *list = g_string_new(NULL);
    for (int i = 0; table->columns[i].name; i++) {
        g_string_append(list, i ? ", " : "");
        if (as_parameters)
            g_string_append_printf(list, "?%d", i + 1);
        else
            g_string_append(list, table->columns[i].name);
    }
    return g_string_free(list, FALSE);
}

GPtrArray *sql_select(Db *db, const SqlTable *table, const char *clause, const SqlValue *values)
{
    g_autofree char *names = column_list(table, false);
    g_autofree char *sql = g_strdup_printf("SELECT id, %s FROM %s %s", names, table->name, clause);
    g_autoptr(Query) query = sql_query(db, sql, values);
    GPtrArray *rows = g_ptr_array_new_with_free_func(table->free);
    while (sql_step(db, query)) {
        void *row = g_malloc0(table->size);
        *(int64_t *)row = sqlite3_column_int64(query, 0);
        for (int i = 0; table->columns[i].name; i++)
            read_field(query, i + 1, &table->columns[i], row);
        g_ptr_array_add(rows, row);
    }
    return rows;
}

void *sql_select_one(Db *db, const SqlTable *table, const char *clause, const SqlValue *values)
{
    g_autoptr(GPtrArray) rows = sql_select(db, table, clause, values);
    return rows->len ? g_ptr_array_steal_index(rows, 0) : NULL;
}

int64_t sql_insert(Db *db, const SqlTable *table, const void *row)
{
    SqlValue values[MAX_COLUMNS] = {0};
    row_values(table, row, values);
    g_autofree char *names = column_list(table, false);
    g_autofree char *parameters = column_list(table, true);
    g_autofree char *sql =
        g_strdup_printf("INSERT INTO %s (%s) VALUES (%s)", table->name, names, parameters);
    return sql_run(db, sql, values) ? sqlite3_last_insert_rowid(db->handle) : 0;
}

void sql_save(Db *db, const SqlTable *table, void *row)
{
    int64_t *id = row;
    if (!*id) {
        *id = sql_insert(db, table, row);
        return;
    }
    SqlValue values[MAX_COLUMNS] = {0};
    int count = row_values(table, row, values);
    values[count] = INT(*id);
    g_autofree char *names = column_list(table, false);
    g_autofree char *parameters = column_list(table, true);
    g_autofree char *sql =
        g_strdup_printf("UPDATE %s SET (%s) = (%s) WHERE id = ?%d AND (%s) IS NOT (%s)",
                        table->name, names, parameters, count + 1, names, parameters);
    sql_run(db, sql, values);
}

void sql_free_row(const SqlTable *table, void *row)
{
    for (const SqlColumn *column = table->columns; row && column->name; column++)
        if (column->type == SQL_TEXT)
            g_free(*(char **)(void *)((char *)row + column->offset));
    g_free(row);
}
