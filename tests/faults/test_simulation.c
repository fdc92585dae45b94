/* Random games, with every outgoing mail searched for what its reader may not know.
 * `make simulate` plays more of them. */
#include <stdlib.h>

#include "tests/support/world.h"

enum { STEPS = 250 };

static int from_environment(const char *name, int otherwise)
{
    const char *text = g_getenv(name);
    return text ? (int)strtol(text, NULL, 10) : otherwise;
}

static void test_invariants_hold(void)
{
    int first = from_environment("FIRST_SEED", 1);
    int games = from_environment("GAMES", 8);
    int turns = 0;
    int mails = 0;
    for (int seed = first; seed < first + games; seed++)
        turns += world_play((uint64_t)seed, STEPS, &mails);
    g_test_message("%d games, %d turns, %d mails searched", games, turns, mails);
    g_assert_cmpint(turns, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/simulation/invariants-hold", test_invariants_hold);
    return g_test_run();
}
