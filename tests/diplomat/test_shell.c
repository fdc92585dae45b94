/* `judge suggest`, `judge arena` and `judge openings`. */
#include <sysexits.h>

#include "tests/support/program.h"

static Run *judge(const char *input, const char *arguments)
{
    g_autoptr(Scratch) home = scratch_new();
    return run_program(home, NULL, input, arguments);
}

static void test_openings(void)
{
    /* On the pure board, a sum over which units move, and where, gives the same figure. */
    const char *const counts[][2] = {{"openings", "265637064960364350\n"},
                                     {"openings --variant pure", "48066031\n"},
                                     {"openings --variant chaos", "452984832\n"}};
    for (size_t i = 0; i < G_N_ELEMENTS(counts); i++) {
        g_autoptr(Run) run = judge(NULL, counts[i][0]);
        g_assert_cmpstr(run->out, ==, counts[i][1]);
    }
    g_autoptr(Run) large = judge(NULL, "openings --variant crowded");
    g_assert_cmpint(large->status, ==, EX_DATAERR);
    assert_has(large->err, "too large to count");
}

static void test_suggest_is_repeatable(void)
{
    const char *command = "suggest - --power russia --seed 5 --work 2000";
    g_autoptr(Run) first = judge("orders S1901M\n", command);
    g_autoptr(Run) second = judge("orders S1901M\n", command);
    assert_has(first->out, "Russia: A mos");
    g_assert_cmpstr(first->out, ==, second->out);
}

static void test_suggest_prints_nothing_if_nothing_is_owed(void)
{
    g_autoptr(Run) run = judge("position S1902M\nunits Italy: A rom\n", "suggest - --power France");
    g_assert_cmpint(run->status, ==, 0);
    g_assert_cmpstr(run->out, ==, "");
}

static void test_arena_is_the_same_on_any_number_of_threads(void)
{
    g_autoptr(Run) one =
        judge(NULL, "arena diplomat greedy --games 3 --work 300 --until 1903 --seed 1 --jobs 1");
    g_autoptr(Run) three =
        judge(NULL, "arena diplomat greedy --games 3 --work 300 --until 1903 --seed 1 --jobs 3");
    g_assert_cmpstr(one->out, ==, three->out);
    assert_has(one->out, "player France: diplomat");
    assert_has(one->out, "position S1904M");
    assert_has(one->out, "result draw");
    assert_has(one->err, "3 of 3 games played");
    assert_has(one->err, "0.0% to  56.2%");
}

static void test_mistakes_are_named(void)
{
    const char *const mistakes[][2] = {
        {"suggest -", "--power is needed"},
        {"suggest - --power Prussia", "choose one of Austria, England"},
        {"suggest - --power France --player deep", "no player 'deep'"},
        {"suggest - --power France --ms -1", "--ms takes"},
        {"arena greedy --games 0", "--games takes"},
        {"arena greedy --until 1066", "--until takes a number from 1901"},
        {"arena greedy --talk 2", "--talk takes"},
        {"arena wary wary wary wary wary wary wary wary", "7 seats"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autoptr(Run) run = judge("variant standard\n", mistakes[i][0]);
        g_assert_cmpint(run->status, ==, EX_USAGE);
        assert_has(run->err, mistakes[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shell/openings", test_openings);
    g_test_add_func("/shell/suggest-repeatable", test_suggest_is_repeatable);
    g_test_add_func("/shell/suggest-nothing", test_suggest_prints_nothing_if_nothing_is_owed);
    g_test_add_func("/shell/arena", test_arena_is_the_same_on_any_number_of_threads);
    g_test_add_func("/shell/mistakes", test_mistakes_are_named);
    return g_test_run();
}
