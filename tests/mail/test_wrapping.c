/* An order that a mail program has broken is mended, even beside one that is refused. */
#include "tests/support/judge.h"

static void assert_mended(gconstpointer started, const char *orders)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_has(test_player(judge, FRANCE, orders), "Atlantis");
    assert_has(test_pending(judge), "France: A mar S A par - bur\n");
}

static void test_bad_order_beside_the_break(gconstpointer started)
{
    assert_mended(started, "Fleet Brest moves to Atlantis; Army Marseilles supports Army Paris\n"
                           "moves to Burgundy");
    assert_mended(started, "Army Paris moves to Burgundy; Army Marseilles supports Army Paris\n"
                           "moves to Burgundy; Fleet Brest moves to Atlantis");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/wrapping/bad-neighbor", started, test_bad_order_beside_the_break);
    return g_test_run();
}
