#include "db/migrate.h"

#include <gio/gio.h>
#include <stdlib.h>

#include "db/sql.h"

#define MIGRATIONS "/db/migrations/"

/* "JUDG" in the file's header. */
enum { APPLICATION_ID = 0x4a554447 };

/* Made by glib-compile-resources. */
GResource *built_in_get_resource(void);

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static GStrv migration_names(void)
{
    GStrv names = g_resource_enumerate_children(built_in_get_resource(), MIGRATIONS, 0, NULL);
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    return names;
}

static void run_script(Db *db, const char *script)
{
    if (!db->failure && sqlite3_exec(db->handle, script, NULL, NULL, NULL) != SQLITE_OK)
        sql_fail(db);
}

static void run_migration(Db *db, const char *name)
{
    g_autofree char *path = g_strconcat(MIGRATIONS, name, NULL);
    g_autoptr(GBytes) script = g_resource_lookup_data(built_in_get_resource(), path, 0, NULL);
    run_script(db, g_bytes_get_data(script, NULL));
}

static int64_t version_of(Db *db)
{
    return sql_number(db, "PRAGMA user_version", NULL);
}

bool db_is_ours(Db *db, GError **error)
{
    g_auto(GStrv) names = migration_names();
    db_begin_reading(db);
    int64_t version = version_of(db);
    bool foreign = sql_number(db, "PRAGMA application_id", NULL) != APPLICATION_ID &&
                   sql_number(db, "SELECT count(*) FROM sqlite_schema", NULL) > 0;
    if (!db_commit(db, error))
        return false;

    const char *path = sqlite3_db_filename(db->handle, "main");
    if (version > g_strv_length(names) || version < 0)
        g_set_error(error, DB_ERROR, SQLITE_MISMATCH,
                    "%s is from a newer judge (format %" G_GINT64_FORMAT
                    "; this one reads up to %u). It was not changed. Install the newer judge.",
                    path, version, g_strv_length(names));
    else if (foreign)
        g_set_error(error, DB_ERROR, SQLITE_NOTADB,
                    "%s is not a judge's database. Move it away, or choose another home.", path);
    else
        return true;
    return false;
}

bool db_migrate(Db *db, GError **error)
{
    g_auto(GStrv) names = migration_names();
    guint latest = g_strv_length(names);
    if (version_of(db) == latest)
        return db_check(db, error);

    db_begin(db);
    /* Asked again under the lock: another process may have got here first. */
    for (int64_t version = version_of(db); version < latest; version++)
        run_migration(db, names[version]);
    g_autofree char *stamp = g_strdup_printf("PRAGMA user_version = %u; PRAGMA application_id = %d",
                                             latest, APPLICATION_ID);
    run_script(db, stamp);
    return db_commit(db, error);
}
