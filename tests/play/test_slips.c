/* Slips of the pen, and rare turns of events, that must cost nobody an order or a secret. */
#include "tests/support/judge.h"

static void test_mistyped_order_is_not_taken_for_a_command(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply =
        test_player(judge, FRANCE, "hel - spian\nBress - pic\ntry - vie\nA par - bur");
    assert_has(reply, "Spain");
    assert_lacks(reply, "HELP");
    assert_lacks(reply, "dropped");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - bur\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/slips/order-like-command", started,
                         test_mistyped_order_is_not_taken_for_a_command);
    return g_test_run();
}
