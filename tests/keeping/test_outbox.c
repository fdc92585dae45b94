/* The outbox through `judge queue` and `judge tick`, and its backup. */
#include <stdio.h>
#include <sys/stat.h>
#include <sysexits.h>

#include "db/queue.h"
#include "tests/support/fake_server.h"
#include "tests/support/program.h"

enum { NOON = 1799064000 }; /* 2027-01-04T12:00:00Z */

static Db *open_in(const char *home)
{
    g_autofree char *path = g_build_filename(home, "judge.db", NULL);
    return db_open(path, NULL);
}

/* A home with mail waiting for p1@…, p2@… and so on. */
static Scratch *home_with(const FakeServer *server, int mails)
{
    Scratch *home = scratch_new();
    g_autofree char *text =
        g_strdup_printf("[send]\nurl=smtp://127.0.0.1:%d\n", fake_server_port(server));
    g_free(scratch_write(home, "judge.conf", text));
    g_autoptr(Db) db = open_in(home);
    db_begin(db);
    for (int i = 1; i <= mails; i++) {
        g_autofree char *to = g_strdup_printf("p%d@player.example", i);
        g_autofree char *id = g_strdup_printf("<m%d@judge.example>", i);
        db_outbox_add(db, &(OutboxRow){.recipient = to,
                                       .subject = "News\x1b[2J",
                                       .message_id = id,
                                       .text = "Hello\n",
                                       .created_at = NOON});
    }
    g_assert_true(db_commit(db, NULL));
    return home;
}

/* What the program prints, `minutes` after noon. */
static char *run_at(const char *home, int minutes, const char *arguments)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(NOON + minutes * 60);
    g_autofree char *now = g_date_time_format_iso8601(time);
    g_autoptr(Run) run = run_program(home, now, NULL, arguments);
    g_assert_cmpint(run->status, ==, EX_OK);
    return g_strconcat(run->out, run->err, NULL);
}

static int times_heard(FakeServer *server, const char *part)
{
    g_autofree char *heard = fake_server_heard(server);
    return count_of(heard, part);
}

static void test_each_mail_has_its_own_fate(void)
{
    g_autoptr(FakeServer) server = fake_smtp_new();
    fake_server_on(server, "RCPT TO:<p1@", "450 4.2.0 Greylisted\n");
    fake_server_on(server, "RCPT TO:<p2@", "550 5.1.1 Unknown\n");
    g_autoptr(Scratch) home = home_with(server, 3);
    g_autofree char *log = run_at(home, 0, "tick");
    assert_has(log, "to p2@player.example was refused for good");
    g_assert_cmpint(times_heard(server, "<m3@judge.example>"), ==, 1);
    g_autofree char *queue = run_at(home, 0, "queue");
    assert_has(queue, "attempt 1 failed; the next is at 2027-01-04 12:01 UTC");
    assert_has(queue, "Greylisted\n1 waiting");
    assert_lacks(queue, "\x1b");

    fake_server_on(server, "RCPT", "250 OK\n");
    g_autofree char *retried = run_at(home, 0, "queue --retry");
    g_assert_cmpstr(retried, ==, "Sent 1.\nNo mail is waiting.\n");
    g_assert_cmpint(times_heard(server, "<m1@judge.example>"), ==, 1);
}

static void test_master_hears_of_a_refused_player(void)
{
    g_autoptr(FakeServer) server = fake_smtp_new();
    fake_server_on(server, "RCPT TO:<gone@", "550 5.1.1 Unknown\n");
    g_autoptr(Scratch) home = home_with(server, 0);
    const char *now = "2027-01-04T12:00:00Z";
    run_free(run_program(home, now, "CREATE ?alpha chief", "mail --from gm@player.example"));
    run_free(run_program(home, now, "SIGNON ?alpha secret", "mail --from gone@player.example"));
    g_free(run_at(home, 0, "tick"));
    g_assert_cmpint(times_heard(server, "5xx"), ==, 1);
}

static void test_outage_costs_one_try_and_backs_off(void)
{
    g_autoptr(FakeServer) server = fake_smtp_new();
    fake_server_on(server, "(connected)", "421 4.3.2 Down\n");
    g_autoptr(Scratch) home = home_with(server, 100);
    for (int minute = 0; minute <= 7; minute++)
        g_free(run_at(home, minute, "tick"));
    g_assert_cmpint(times_heard(server, "(connected)"), ==, 4); /* at 0, 1, 3 and 7 */
    for (int day = 1; day <= 7; day++)
        g_free(run_at(home, day * 24 * 60, "tick"));
    g_autofree char *queue = run_at(home, 7 * 24 * 60, "queue");
    assert_has(queue, "100 waiting");
    g_autofree char *log = run_at(home, 8 * 24 * 60, "tick");
    g_assert_cmpint(count_of(log, "gave up on mail"), ==, 100);
}

static void test_lease_lasts_ten_minutes(void)
{
    g_autoptr(FakeServer) server = fake_smtp_new();
    g_autoptr(Scratch) home = home_with(server, 2);
    g_autoptr(Db) db = open_in(home);
    g_assert_true(db_queue_lease(db, 1, NOON, NOON + 600));
    g_assert_false(db_queue_lease(db, 1, NOON, NOON + 600));
    g_autofree char *queue = run_at(home, 9, "queue --drop 2 --retry");
    assert_has(queue, "being sent");
    g_assert_cmpint(times_heard(server, "DATA"), ==, 0);
    g_free(run_at(home, 10, "tick"));
    g_assert_cmpint(times_heard(server, "DATA"), ==, 1);
}

static void test_backup_while_writing_and_restore(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autoptr(Scratch) vault = scratch_new();
    g_autoptr(Run) made = run_program(home, NULL, "CREATE ?alpha chief\nFORCE BEGIN\n",
                                      "mail --from gm@player.example");
    g_autofree char *before = run_at(home, 0, "export alpha");
    g_autoptr(Db) writer = open_in(home);
    db_begin(writer);
    db_outbox_add(writer,
                  &(OutboxRow){.recipient = "a@b", .subject = "", .message_id = "", .text = ""});

    g_autofree char *missing = g_strconcat("backup ", vault, "/none/", NULL);
    g_autoptr(Run) refused = run_program(home, NULL, NULL, missing);
    assert_has(refused->err, "there is no folder");
    g_autofree char *line = g_strconcat("backup ", vault, NULL);
    g_autofree char *copy = g_strchomp(run_at(home, 0, line));
    g_assert_true(g_str_has_suffix(copy, "/judge-20270104-120000.db"));
    struct stat status;
    g_assert_cmpint(stat(copy, &status), ==, 0);
    g_assert_cmpuint(status.st_mode & 0777, ==, 0600);
    g_autoptr(Run) again = run_program(home, "2027-01-04T12:00:00Z", NULL, line);
    assert_has(again->err, "already there");

    g_autofree char *restored = g_build_filename(vault, "judge.db", NULL);
    g_assert_cmpint(rename(copy, restored), ==, 0);
    g_free(run_at(vault, 0, "check"));
    g_autofree char *after = run_at(vault, 0, "export alpha");
    g_assert_cmpstr(after, ==, before);
    g_autofree char *queue = run_at(vault, 0, "queue");
    assert_has(queue, "No mail");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/outbox/fates", test_each_mail_has_its_own_fate);
    g_test_add_func("/outbox/refused-player", test_master_hears_of_a_refused_player);
    g_test_add_func("/outbox/outage", test_outage_costs_one_try_and_backs_off);
    g_test_add_func("/outbox/lease", test_lease_lasts_ten_minutes);
    g_test_add_func("/outbox/backup", test_backup_while_writing_and_restore);
    return g_test_run();
}
