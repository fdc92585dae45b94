/* judge backup */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "db/backup.h"
#include "judge/base/clock.h"
#include "judge/base/config.h"
#include "judge/cli/subcommand.h"

static bool cannot_write(const char *path, GError **error)
{
    return fail(error, errno == ENOENT ? JUDGE_ERROR_MISSING : JUDGE_ERROR_TEMPORARY,
                "cannot write %s: %s", path, g_strerror(errno));
}

static char *target_path(const char *given)
{
    if (!g_file_test(given, G_FILE_TEST_IS_DIR))
        return g_canonicalize_filename(given, NULL);
    g_autoptr(GDateTime) now = g_date_time_new_from_unix_utc(clock_now());
    g_autofree char *name = g_date_time_format(now, "judge-%Y%m%d-%H%M%S.db");
    g_autofree char *folder = g_canonicalize_filename(given, NULL);
    return g_build_filename(folder, name, NULL);
}

static bool sync_folder_of(const char *path)
{
    g_autofree char *name = g_path_get_dirname(path);
    int folder = open(name, O_RDONLY | O_CLOEXEC);
    bool synced = folder >= 0 && fsync(folder) == 0;
    if (folder >= 0)
        close(folder);
    return synced;
}

/* The copy gets its name only when it is whole and on disk. */
static bool copy_database(Db *db, const char *path, GError **error)
{
    g_autofree char *partial = g_strconcat(path, ".partial-XXXXXX", NULL);
    int file = g_mkstemp(partial);
    if (file < 0)
        return cannot_write(path, error);
    bool done = db_backup(db, partial, error) &&
                ((fsync(file) == 0 && rename(partial, path) == 0 && sync_folder_of(path)) ||
                 cannot_write(path, error));
    close(file);
    if (!done)
        unlink(partial);
    return done;
}

static bool run_backup(Invocation *call, GError **error)
{
    if (!cli_parse(call, NULL, 1, 1, error))
        return false;
    g_autofree char *home = config_home(call->home);
    g_autofree char *source = g_build_filename(home, "judge.db", NULL);
    if (!g_file_test(source, G_FILE_TEST_EXISTS))
        return fail(error, JUDGE_ERROR_MISSING, "there is no %s; name the home with --home",
                    source);
    if (g_str_has_suffix(call->args[0], "/") && !g_file_test(call->args[0], G_FILE_TEST_IS_DIR))
        return fail(error, JUDGE_ERROR_MISSING, "there is no folder %s; make it first",
                    call->args[0]);
    g_autofree char *path = target_path(call->args[0]);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return fail(error, JUDGE_ERROR_USAGE, "%s is already there; name a new file, or a folder",
                    path);
    g_autoptr(Db) db = db_open(source, error);
    if (!db || !copy_database(db, path, error))
        return false;
    puts(path);
    return true;
}

const Subcommand backup_subcommand = {
    .name = "backup",
    .arguments = "FILE|FOLDER",
    .summary = "Copy the database, safely, while the judge runs",
    .details = "In a folder, the copy is named by the time. Its path is printed.\n"
               "To restore: stop the judge, move judge.db, judge.db-wal and judge.db-shm out of\n"
               "the home, put the copy there as judge.db, and run `judge check`.",
    .run = run_backup,
};
