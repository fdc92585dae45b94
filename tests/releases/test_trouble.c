/* A database that release 1.0.0 left in trouble opens, and recovers. */
#include <sqlite3.h>

#include "tests/support/provider.h"

/* Its game "alpha" is running, and its time is noon on January 4, 2027. */
static TestJudge *release_with(const char *changes)
{
    g_autoptr(TestJudge) blank = test_judge_new(NULL);
    TestJudge *judge =
        test_judge_copy(&(TestJudge){.home = (char *)"tests/releases/1.0.0", .now = blank->now});
    g_autofree char *path = g_build_filename(judge->home, "judge.db", NULL);
    sqlite3 *db = NULL;
    g_assert_cmpint(sqlite3_open(path, &db), ==, SQLITE_OK);
    if (sqlite3_exec(db, changes, NULL, NULL, NULL) != SQLITE_OK)
        g_error("%s", sqlite3_errmsg(db));
    sqlite3_close(db);
    return judge;
}

#define NOON "1799064000"
#define MONTH "2592000"
#define QUEUE                                                                                      \
    "INSERT INTO outbox (recipient, subject, message_id, list_id, is_answer, text, picture_id,"    \
    " created_at, attempts, next_try_at) "

static void test_outage_that_ends_in_the_future(void)
{
    g_autoptr(TestJudge) judge = release_with(
        "INSERT INTO outage VALUES (" NOON ", " NOON " + " MONTH ");"
        "UPDATE heartbeat SET at = " NOON " + " MONTH ";"
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000) " QUEUE
        "SELECT '" FRANCE
        "', 'TEST:alpha - F1901B Deadline Adjustment to: soon', '<' || i || '@x>',"
        " 'alpha.judge.example', 0, 'text', 0, " NOON ", 0, 0 FROM n");
    const char *deadline = test_status(judge, "deadline");
    test_wait(judge, 1);
    g_assert_cmpint(test_count(judge, FRANCE, "Adjustment"), <=, 1);
    g_assert_cmpuint(judge->mails->len, <, 10);
    g_assert_cmpstr(test_status(judge, "deadline"), >=, deadline);
    const char *phase = test_status(judge, "phase");
    test_wait(judge, 20 * 24);
    g_assert_cmpstr(test_status(judge, "phase"), !=, phase);
    test_run(judge, "check");
}

static void test_deadline_that_was_set_in_the_future(void)
{
    g_autoptr(TestJudge) right = release_with("");
    g_autoptr(TestJudge) judge =
        release_with("INSERT INTO outage VALUES (" NOON ", " NOON " + " MONTH ");"
                     "UPDATE heartbeat SET at = " NOON " + " MONTH ";"
                     "UPDATE history SET at = at + " MONTH ";"
                     "UPDATE game SET deadline = deadline + " MONTH ", grace = grace + " MONTH ","
                     " wake_at = wake_at + " MONTH " WHERE name = 'alpha'");
    test_wait(judge, 0);
    g_assert_cmpstr(test_status(judge, "deadline"), ==, test_status(right, "deadline"));
}

static void test_results_that_were_waiting_hold_the_clock(void)
{
    g_autoptr(TestJudge) judge =
        release_with(QUEUE "VALUES ('" FRANCE "', 'TEST:alpha - F1901M Results', '<1@x>',"
                           " 'alpha.judge.example', 0, 'text', 0, " NOON ", 3, " NOON ")");
    const char *deadline = test_status(judge, "deadline");
    test_wait(judge, 5);
    test_find(judge, FRANCE, "F1901M Results");
    g_assert_cmpstr(test_status(judge, "deadline"), >, deadline);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trouble/future-outage", test_outage_that_ends_in_the_future);
    g_test_add_func("/trouble/future-deadline", test_deadline_that_was_set_in_the_future);
    g_test_add_func("/trouble/waiting-results", test_results_that_were_waiting_hold_the_clock);
    return g_test_run();
}
