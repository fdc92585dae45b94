/* A real `judge serve`, with LMTP on a unix socket and a maildir in a scratch home. */
#pragma once
#include "tests/support/lmtp_client.h"
#include "tests/support/program.h"

typedef struct {
    Scratch *home;
    GSubprocess *process; /* NULL while it is stopped */
    GSocket *lmtp;
} TestDaemon;

/* `settings` are more lines of judge.conf, starting under [receive]. */
TestDaemon *test_daemon_new(const char *settings);

/* `now` sets JUDGE_NOW, and may be NULL. */
void test_daemon_start(TestDaemon *daemon, const char *now);

/* Sends SIGTERM, and expects a clean exit. */
void test_daemon_stop(TestDaemon *daemon);

GSocket *test_daemon_connect(const TestDaemon *daemon);

/* A mail with a new Message-ID. */
char *test_daemon_compose(const char *from, const char *to, const char *text);

/* Delivers a mail by LMTP, and expects it to be accepted. */
void test_daemon_mail(const TestDaemon *daemon, const char *from, const char *text);

/* Waits for a mail in the maildir that has `part` in it, and takes it out. */
char *test_daemon_await_mail(const TestDaemon *daemon, const char *part);

/* Waits until the log has `part` in it, and returns the log. */
char *test_daemon_await_log(const TestDaemon *daemon, const char *part);

void test_daemon_free(TestDaemon *daemon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestDaemon, test_daemon_free)
