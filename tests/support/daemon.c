#include "tests/support/daemon.h"

#include <signal.h>
#include <sys/prctl.h>

enum { PAUSE_MS = 20, MOST_PAUSES = 120 * 1000 / PAUSE_MS };

TestDaemon *test_daemon_new(const char *settings)
{
    TestDaemon *daemon = g_new0(TestDaemon, 1);
    daemon->home = scratch_new();
    g_autofree char *text = g_strconcat("[judge]\naddress=judge@judge.example\n"
                                        "[limits]\nmails_per_hour=0\n"
                                        "[receive]\nlmtp=unix:lmtp\n",
                                        settings, NULL);
    g_free(scratch_write(daemon->home, "judge.conf", text));
    return daemon;
}

/* A failed test must not leave a daemon behind. */
static void die_with_parent(gpointer unused G_GNUC_UNUSED)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

void test_daemon_start(TestDaemon *daemon, const char *now)
{
    g_autofree char *log = g_build_filename(daemon->home, "log", NULL);
    unlink(log);
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_set_stderr_file_path(launcher, log);
    g_subprocess_launcher_setenv(launcher, "JUDGE_NOW", now ? now : "", TRUE);
    g_subprocess_launcher_setenv(launcher, "G_DEBUG", "fatal-criticals", TRUE);
    g_subprocess_launcher_set_child_setup(launcher, die_with_parent, NULL, NULL);
    daemon->process = g_subprocess_launcher_spawn(launcher, NULL, program_path(), "serve", "--home",
                                                  daemon->home, NULL);
    g_assert_nonnull(daemon->process);
    daemon->lmtp = test_daemon_connect(daemon);
}

static char *read_log(const TestDaemon *daemon)
{
    g_autofree char *path = g_build_filename(daemon->home, "log", NULL);
    char *log = NULL;
    g_assert_true(g_file_get_contents(path, &log, NULL, NULL));
    return log;
}

void test_daemon_stop(TestDaemon *daemon)
{
    g_subprocess_send_signal(daemon->process, SIGTERM);
    if (!g_subprocess_wait_check(daemon->process, NULL, NULL))
        g_error("judge serve did not stop cleanly:\n%s", read_log(daemon));
    g_clear_object(&daemon->process);
    g_clear_object(&daemon->lmtp);
}

GSocket *test_daemon_connect(const TestDaemon *daemon)
{
    g_autofree char *path = g_build_filename(daemon->home, "lmtp", NULL);
    return lmtp_connect(0, path);
}

char *test_daemon_compose(const char *from, const char *to, const char *text)
{
    g_autofree char *id = g_uuid_string_random();
    return g_strdup_printf("From: %s\nTo: %s\nSubject: hello\nMessage-ID: <%s@x.example>\n\n%s\n",
                           from, to, id, text);
}

void test_daemon_mail(const TestDaemon *daemon, const char *from, const char *text)
{
    g_autofree char *mail = test_daemon_compose(from, "judge@judge.example", text);
    g_assert_cmpint(lmtp_deliver(daemon->lmtp, from, "judge@judge.example", mail), ==, 250);
}

static char *take_mail(const TestDaemon *daemon, const char *part)
{
    g_autofree char *name = g_build_filename(daemon->home, "outbox", "new", NULL);
    g_autoptr(GDir) folder = g_dir_open(name, 0, NULL);
    for (const char *file; folder && (file = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(name, file, NULL);
        g_autofree char *mail = NULL;
        if (g_file_get_contents(path, &mail, NULL, NULL) && strstr(mail, part) && unlink(path) == 0)
            return g_steal_pointer(&mail);
    }
    return NULL;
}

static char *log_with(const TestDaemon *daemon, const char *part)
{
    g_autofree char *log = read_log(daemon);
    return strstr(log, part) ? g_steal_pointer(&log) : NULL;
}

static char *await(char *(*find)(const TestDaemon *, const char *), const TestDaemon *daemon,
                   const char *part)
{
    for (int pauses = 0; pauses < MOST_PAUSES; pauses++) {
        char *found = find(daemon, part);
        if (found)
            return found;
        g_usleep(PAUSE_MS * G_TIME_SPAN_MILLISECOND);
    }
    g_error("gave up waiting for \"%s\"; the log is:\n%s", part, read_log(daemon));
}

char *test_daemon_await_mail(const TestDaemon *daemon, const char *part)
{
    return await(take_mail, daemon, part);
}

char *test_daemon_await_log(const TestDaemon *daemon, const char *part)
{
    return await(log_with, daemon, part);
}

void test_daemon_free(TestDaemon *daemon)
{
    if (daemon->process)
        test_daemon_stop(daemon);
    scratch_free(daemon->home);
    g_free(daemon);
}
