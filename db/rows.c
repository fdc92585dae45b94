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

static bool is_stored(Query *query, int index, SqlValue value)
{
    if (value.type == SQL_TEXT)
        return g_strcmp0((const char *)sqlite3_column_text(query, index), value.text) == 0;
    return sqlite3_column_int64(query, index) == value.number;
}

/* "state = ?1, wake_at = ?2", with those values and then the id; or "" if nothing has changed. */
static char *changes_in(Db *db, const SqlTable *table, const void *row,
                        SqlValue values[MAX_COLUMNS])
{
    int64_t id = *(const int64_t *)row;
    g_autofree char *names = column_list(table, false);
    g_autofree char *sql = g_strdup_printf("SELECT %s FROM %s WHERE id = ?1", names, table->name);
    g_autoptr(Query) stored = sql_query(db, sql, WITH(INT(id)));
    GString *changes = g_string_new(NULL);
    int count = 0;
    for (int i = 0, found = sql_step(db, stored); found && table->columns[i].name; i++) {
        SqlValue value = field_value(&table->columns[i], row);
        if (is_stored(stored, i, value))
            continue;
        g_string_append_printf(changes, "%s%s = ?%d", count ? ", " : "", table->columns[i].name,
                               count + 1);
        values[count++] = value;
    }
    values[count] = INT(id);
    return g_string_free(changes, FALSE);
}

/* SQLite writes an index again whenever its column is set, even to the value that it has. */
void sql_save(Db *db, const SqlTable *table, void *row)
{
    int64_t *id = row;
    if (!*id) {
        *id = sql_insert(db, table, row);
        return;
    }
    SqlValue values[MAX_COLUMNS] = {0};
    g_autofree char *changes = changes_in(db, table, row, values);
    if (!*changes)
        return;
    g_autofree char *sql = g_strdup_printf("UPDATE %s SET %s WHERE id = ?", table->name, changes);
    sql_run(db, sql, values);
}

void sql_free_row(const SqlTable *table, void *row)
{
    for (const SqlColumn *column = table->columns; row && column->name; column++)
        if (column->type == SQL_TEXT)
            g_free(*(char **)(void *)((char *)row + column->offset));
    g_free(row);
}
