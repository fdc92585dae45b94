#include "judge/cli/console/gops_files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "judge/base/clock.h"
#include "judge/base/error.h"

/* The lock is on the folder, because writing replaces the file. */
void shark_file_hold(SharkFile *file)
{
    g_mkdir_with_parents(file->home, 0700);
    file->lock = open(file->home, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (file->lock < 0)
        return;
    flock(file->lock, LOCK_EX);
    g_autofree char *path = g_build_filename(file->home, "gops.memory", NULL);
    g_autofree char *text = NULL;
    if (access(file->home, W_OK) == 0 && g_file_get_contents(path, &text, NULL, NULL))
        file->memory = gops_memory_read(text);
}

void shark_file_release(SharkFile *file)
{
    if (file->lock < 0)
        return;
    g_autofree char *path = g_build_filename(file->home, "gops.memory", NULL);
    g_autofree char *text = gops_memory_write(&file->memory);
    /* A stale bank could be spent twice; forgetting is always safe. */
    if (!g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL))
        unlink(path);
    close(file->lock);
    file->lock = -1;
}

static char *log_line(const GopsGame *game, GopsLevel level)
{
    g_autoptr(GDateTime) now = g_date_time_new_from_unix_utc(clock_now());
    g_autofree char *time = g_date_time_format_iso8601(now);
    g_autofree char *deck = gops_write_cards(game->deck, GOPS_CARDS);
    g_autofree char *yours = gops_write_cards(game->bids[0], game->played);
    g_autofree char *mine = gops_write_cards(game->bids[1], game->played);
    return g_strdup_printf("%s level=%s deck=%s you=%s me=%s score=%d-%d%s\n", time,
                           gops_level_name(level), deck, yours, mine, gops_score(game, 0),
                           gops_score(game, 1), gops_over(game) ? "" : " unfinished");
}

bool gops_log_game(const char *home, const GopsGame *game, GopsLevel level, GError **error)
{
    g_autofree char *path = g_build_filename(home, "gops.log", NULL);
    g_autofree char *line = log_line(game, level);
    FILE *log = g_mkdir_with_parents(home, 0700) == 0 ? fopen(path, "a") : NULL;
    bool written = log && fputs(line, log) >= 0;
    if (log && fclose(log) == 0 && written)
        return true;
    return fail(error, JUDGE_ERROR_TEMPORARY,
                "cannot add the game to %s: %s. Choose another --home, or give --no-log.", path,
                g_strerror(errno));
}
