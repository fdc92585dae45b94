/* Random games, with every outgoing mail, and the site, searched for what its reader may not know.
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
    WorldTally tally = {0};
    for (int seed = first; seed < first + games; seed++)
        world_play((uint64_t)seed, STEPS, &tally);
    g_test_message("%d games, %d turns, %d mails and %d pages searched, %d results held up, %d "
                   "lapses, %d leaps",
                   games, tally.turns, tally.mails, tally.pages, tally.phases_delayed, tally.lapses,
                   tally.leaps);
    g_test_message("%d forged mails changed nothing", tally.forgeries);
    g_assert_cmpint(tally.turns, >, 0);
}

/* The judge rightly warns of its provider's troubles. */
static void ignore(const char *domain G_GNUC_UNUSED, GLogLevelFlags level G_GNUC_UNUSED,
                   const char *message G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED)
{
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL);
    g_log_set_handler(NULL, G_LOG_LEVEL_WARNING | G_LOG_LEVEL_MESSAGE | G_LOG_LEVEL_INFO, ignore,
                      NULL);
    g_test_add_func("/simulation/invariants-hold", test_invariants_hold);
    return g_test_run();
}
