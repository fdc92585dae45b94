#include <sys/stat.h>
#include <sysexits.h>

#include "tests/support/daemon.h"
#include "tests/support/fake_server.h"

#define MONDAY "2027-01-04T12:00:00Z"
#define MASTER "gm@player.example"

static void test_answers_logs_and_stops(void)
{
    g_autoptr(TestDaemon) daemon = test_daemon_new("");
    test_daemon_start(daemon, MONDAY);
    g_assert_cmpint(lmtp_deliver(daemon->lmtp, "", "judge@judge.example", "\x01\xff no mail"), ==,
                    250);
    test_daemon_mail(daemon, MASTER, "CREATE ?alpha hunter2");
    g_autofree char *answer = test_daemon_await_mail(daemon, "To: " MASTER);
    assert_has(answer, "alpha");

    g_autoptr(Run) second = run_program(daemon->home, NULL, NULL, "serve");
    g_assert_cmpint(second->status, ==, EX_TEMPFAIL);
    g_autoptr(Run) check = run_program(daemon->home, MONDAY, NULL, "check");
    g_assert_cmpint(check->status, ==, EX_OK);

    test_daemon_stop(daemon);
    g_autofree char *log = test_daemon_await_log(daemon, MONDAY " stopped\n");
    assert_has(log, "from " MASTER "; queued 1\n");
    assert_has(log, " to " MASTER "\n");
    assert_lacks(log, "hunter2");
    assert_has(log, "sent <reply.*.");
    g_autofree char *path = g_build_filename(daemon->home, "judge.db", NULL);
    struct stat status;
    g_assert_cmpint(stat(path, &status), ==, 0);
    g_assert_cmpuint(status.st_mode & 0777, ==, 0600);
    g_assert_cmpint(count_of(log, "\n"), ==, count_of(log, MONDAY));
}

static void test_ticks_after_mail_through_filter(void)
{
    g_autoptr(TestDaemon) daemon = test_daemon_new("[limits]\ncomputer_ms=1");
    test_daemon_start(daemon, MONDAY);
    g_autofree char *mail =
        test_daemon_compose(MASTER, "judge@judge.example", "CREATE ?alpha chief\nSET COMPUTER ALL");
    g_autoptr(Run) filter = run_program(daemon->home, MONDAY, mail, "filter");
    g_assert_cmpint(filter->status, ==, EX_OK);
    for (int tries = 0;; tries++) {
        g_autoptr(Run) export = run_program(daemon->home, MONDAY, NULL, "export alpha");
        if (strstr(export->out, "Turkey: A con"))
            break;
        g_assert_cmpint(tries, <, 600);
        g_usleep(G_USEC_PER_SEC / 5);
    }
}

static void test_hanging_servers_block_nothing(void)
{
    g_autoptr(FakeServer) smtp = fake_smtp_new();
    g_autoptr(FakeServer) imap = fake_imap_new();
    fake_server_on(smtp, "(connected)", "");
    fake_server_on(imap, "(connected)", "");
    g_autofree char *settings =
        g_strdup_printf("imap=imap://127.0.0.1:%d\ntimeout_seconds=240\n"
                        "[send]\nurl=smtp://127.0.0.1:%d\ntimeout_seconds=240",
                        fake_server_port(imap), fake_server_port(smtp));
    g_autoptr(TestDaemon) daemon = test_daemon_new(settings);
    test_daemon_start(daemon, MONDAY);
    for (int i = 0; i < 3; i++)
        test_daemon_mail(daemon, MASTER, "LIST");
    test_daemon_stop(daemon);
    g_autoptr(Run) queue = run_program(daemon->home, MONDAY, NULL, "queue");
    g_assert_cmpint(count_of(queue->out, "due now"), ==, 3);
}

/* Leaves a stopped judge with a game whose deadline is 23:30 on January 11. */
static TestDaemon *judge_with_deadline(const FakeServer *imap)
{
    g_autofree char *settings =
        g_strdup_printf("imap=imap://127.0.0.1:%d\npoll_seconds=1\n[judge]\noutage_hours=999\n"
                        "[limits]\ncomputer_ms=1",
                        fake_server_port(imap));
    TestDaemon *daemon = test_daemon_new(settings);
    static const char *const mails[][2] = {
        {MASTER, "SET TEXT\nCREATE ?alpha chief"},
        {"f@player.example", "SET TEXT\nSIGNON ?alpha secret\nSET PREFERENCE F"},
        {MASTER, "SIGNON Malpha chief\nSET COMPUTER ALL"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mails); i++) {
        g_autofree char *line = g_strconcat("mail --from ", mails[i][0], NULL);
        g_autoptr(Run) run = run_program(daemon->home, MONDAY, mails[i][1], line);
        g_assert_cmpint(run->status, ==, EX_OK);
    }
    return daemon;
}

#define PAST_DEADLINE "2027-01-12T12:00:00Z"

static void test_nobody_is_late_while_the_mailbox_is_down(void)
{
    g_autoptr(FakeServer) imap = fake_imap_new();
    g_autoptr(TestDaemon) daemon = judge_with_deadline(imap);
    fake_server_on(imap, "STATUS", "TAG NO down for repairs\n");
    test_daemon_start(daemon, PAST_DEADLINE);
    g_free(test_daemon_await_log(daemon, "down for repairs"));
    g_autoptr(Run) during = run_program(daemon->home, PAST_DEADLINE, NULL, "status alpha --json");
    assert_has(during->out, "2027-01-11T23:30");

    fake_imap_hold(imap, (const char *[]){NULL});
    g_free(test_daemon_await_log(daemon, " to f@player.example"));
    g_autoptr(Run) after = run_program(daemon->home, PAST_DEADLINE, NULL, "status alpha --json");
    assert_lacks(after->out, "2027-01-11T23:30");
    assert_lacks(after->out, "\"late\"");
}

static void test_mailbox_is_read_before_a_deadline_is_kept(void)
{
    g_autoptr(FakeServer) imap = fake_imap_new();
    g_autoptr(TestDaemon) daemon = judge_with_deadline(imap);
    g_autofree char *mail =
        test_daemon_compose("f@player.example", "judge@judge.example",
                            "SIGNON Falpha secret\nA par - bur\nA mar H\nF bre H");
    fake_imap_hold(imap, (const char *[]){mail, NULL});
    test_daemon_start(daemon, PAST_DEADLINE);
    g_autofree char *results = test_daemon_await_mail(daemon, "Movement results");
    assert_has(results, "Army Paris -> Burgundy");
    g_free(test_daemon_await_log(daemon, "game alpha: ran S1901M"));
}

static char *status_at(const TestDaemon *daemon, const char *now)
{
    g_autoptr(Run) run = run_program(daemon->home, now, NULL, "status alpha --json");
    return g_steal_pointer(&run->out);
}

/* Ten minutes are lost around the deadline, and the daemon is started anew in them. */
static void test_deadline_moves_by_what_the_mailbox_lost(void)
{
    g_autoptr(FakeServer) imap = fake_imap_new();
    g_autoptr(TestDaemon) daemon = judge_with_deadline(imap);
    run_free(run_program(daemon->home, "2027-01-11T23:25:00Z", NULL, "tick"));
    fake_server_on(imap, "STATUS", "TAG BAD try again\n");
    test_daemon_start(daemon, "2027-01-11T23:31:00Z");
    g_free(test_daemon_await_log(daemon, "deadlines wait"));
    test_daemon_stop(daemon);
    run_free(run_program(daemon->home, "2027-01-11T23:33:00Z", NULL, "tick"));
    g_autoptr(Run) check = run_program(daemon->home, "2027-01-11T23:33:00Z", NULL, "check");
    assert_has(check->err, "every game is waiting");

    fake_imap_hold(imap, (const char *[]){NULL});
    test_daemon_start(daemon, "2027-01-11T23:35:00Z");
    g_free(test_daemon_await_mail(daemon, "Deadline Adjustment"));
    g_autofree char *status = status_at(daemon, NULL);
    assert_has(status, "2027-01-11T23:45");
    assert_lacks(status, "\"late\"");
}

static void test_mail_that_cannot_be_fetched_is_waited_for_a_while(void)
{
    g_autoptr(FakeServer) imap = fake_imap_new();
    g_autoptr(TestDaemon) daemon = judge_with_deadline(imap);
    run_free(run_program(daemon->home, "2027-01-11T23:29:00Z", NULL, "tick"));
    fake_imap_hold(imap, (const char *[]){"orders\n", NULL});
    fake_server_on(imap, "UID FETCH", "TAG NO not now\n");
    test_daemon_start(daemon, "2027-01-11T23:31:00Z");
    g_free(test_daemon_await_log(daemon, "deadlines wait: mail 11 is left unread"));
    test_daemon_stop(daemon);
    g_autofree char *during = status_at(daemon, NULL);
    assert_lacks(during, "\"late\"");

    test_daemon_start(daemon, "2027-01-12T06:00:00Z");
    g_free(test_daemon_await_log(daemon, "deadlines no longer wait for it"));
    g_free(test_daemon_await_mail(daemon, "Deadline Adjustment"));
    g_autofree char *after = status_at(daemon, NULL);
    assert_has(after, "2027-01-12T12:31");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/serve/answers", test_answers_logs_and_stops);
    g_test_add_func("/serve/ticks", test_ticks_after_mail_through_filter);
    g_test_add_func("/serve/hanging-servers", test_hanging_servers_block_nothing);
    g_test_add_func("/serve/outage", test_nobody_is_late_while_the_mailbox_is_down);
    g_test_add_func("/serve/mailbox-first", test_mailbox_is_read_before_a_deadline_is_kept);
    g_test_add_func("/serve/what-was-lost", test_deadline_moves_by_what_the_mailbox_lost);
    g_test_add_func("/serve/unfetchable", test_mail_that_cannot_be_fetched_is_waited_for_a_while);
    return g_test_run();
}
