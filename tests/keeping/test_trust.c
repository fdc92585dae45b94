#include "db/trust.h"
#include "judge/play/transaction.h"
#include "tests/support/inside.h"
#include "tests/support/judge.h"

static void note(Judge *judge, void *checked)
{
    db_trust_note(judge->db, judge->config->trusted_server, judge->now, *(bool *)checked);
}

static void receive(TestJudge *test, bool checked)
{
    inside_set_clock(test->now);
    g_autoptr(Judge) judge = judge_open(test->home, NULL);
    g_assert_true(judge_transact(judge, note, &checked, NULL));
}

static bool warns(TestJudge *judge)
{
    g_autoptr(Run) run = test_try(judge, NULL, "check");
    g_assert_cmpint(run->status, ==, 0);
    return strstr(run->err, "trusted_server") != NULL;
}

static void test_check_warns_of_a_server_that_matches_nothing(void)
{
    g_autoptr(TestJudge) judge = test_judge_new("[receive]\ntrusted_server=mx.judge.example\n");
    g_assert_false(warns(judge));
    receive(judge, false);
    g_assert_true(warns(judge));
    receive(judge, true);
    g_assert_false(warns(judge));
    judge->now += (Time)8 * DAY;
    g_assert_false(warns(judge));
    receive(judge, false);
    g_assert_true(warns(judge));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trust/check", test_check_warns_of_a_server_that_matches_nothing);
    return g_test_run();
}
