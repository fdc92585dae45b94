#include "judge/transport/child.h"

#include <errno.h>
#include <glib-unix.h>
#include <poll.h>
#include <stdio.h>
#include <sys/wait.h>

#include "judge/base/error.h"

enum { MOST_OUTPUT = 64 * 1024, PAUSE_MS = 20 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

/* A file, not a pipe: if the judge dies, sendmail must not take half a mail for a whole one. */
static FILE *input_file(const GString *input)
{
    g_autoptr(FILE) file = input ? tmpfile() : fopen("/dev/null", "re");
    if (file && input &&
        (fwrite(input->str, 1, input->len, file) != input->len || fseek(file, 0, SEEK_SET) != 0))
        return NULL;
    return g_steal_pointer(&file);
}

static void start_own_group(gpointer unused G_GNUC_UNUSED)
{
    setpgid(0, 0);
    signal(SIGPIPE, SIG_DFL);
}

/* Returns whether anything was read. */
static bool read_some(struct pollfd pipes[2], GString *const texts[2], int wait_ms)
{
    bool any = false;
    if (poll(pipes, 2, pipes[0].fd < 0 && pipes[1].fd < 0 ? MIN(wait_ms, 1) : wait_ms) <= 0)
        return false;
    for (int i = 0; i < 2; i++) {
        char block[MOST_OUTPUT];
        ssize_t got = pipes[i].revents ? read(pipes[i].fd, block, sizeof block) : -1;
        if (got > 0 && texts[i]->len < MOST_OUTPUT) {
            g_string_append_len(texts[i], block, got);
            any = true;
        } else if (got == 0) {
            close(pipes[i].fd);
            pipes[i].fd = -1;
        }
    }
    return any;
}

/* Waits for the process, not for its pipes, which it may have handed to a daemon. */
static bool await(const Child *child, GPid pid, struct pollfd pipes[2], GString *const texts[2],
                  int *status)
{
    gint64 end = g_get_monotonic_time() + child->timeout_seconds * G_TIME_SPAN_SECOND;
    while (waitpid(pid, status, WNOHANG) == 0) {
        if (g_get_monotonic_time() > end || g_cancellable_is_cancelled(child->stop)) {
            if (kill(-pid, SIGKILL) == 0)
                waitpid(pid, status, 0);
            return false;
        }
        read_some(pipes, texts, PAUSE_MS);
    }
    while (read_some(pipes, texts, 0))
        continue;
    return true;
}

int child_run(const Child *child, GString *out, GString *err, GError **error)
{
    const char *name = child->words[0];
    g_autoptr(FILE) input = input_file(child->input);
    if (!input) {
        fail(error, JUDGE_ERROR_TEMPORARY, "cannot write a file for %s: %s", name,
             g_strerror(errno));
        return -1;
    }
    GPid pid = 0;
    struct pollfd pipes[2] = {{.events = POLLIN}, {.events = POLLIN}};
    if (!g_spawn_async_with_pipes_and_fds(NULL, child->words, NULL,
                                          G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
                                          start_own_group, NULL, fileno(input), -1, -1, NULL, NULL,
                                          0, &pid, NULL, &pipes[0].fd, &pipes[1].fd, error))
        return -1;
    int status = -1;
    bool ended = await(child, pid, pipes, (GString *[]){out, err}, &status);
    for (int i = 0; i < 2; i++)
        if (pipes[i].fd >= 0)
            close(pipes[i].fd);
    if (ended && WIFEXITED(status))
        return WEXITSTATUS(status);
    fail(error, JUDGE_ERROR_TEMPORARY, ended ? "%s was killed" : "%s did not finish in time", name);
    return -1;
}
