/* A mail of orders and an idle tick, with 10,000 running games and with one. */
#include <stdio.h>

#include "tests/support/crowd.h"

enum { GAMES = 10000, PAIRS = 201 };

static Cost measure(const Crowd *crowd, const char *subcommand, int number)
{
    g_autofree char *mail =
        g_str_equal(subcommand, "filter") ? crowd_order_mail(crowd, number) : NULL;
    return crowd_measure(crowd, program_path(), subcommand, mail);
}

/* In pairs, taking turns to go first, so that other load on the machine cancels. */
static void compare(const Crowd *large, const Crowd *small, const char *subcommand)
{
    double wall[PAIRS], wall_ratios[PAIRS], cpu_ratios[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++) {
        Cost first = measure(pair % 2 ? large : small, subcommand, pair);
        Cost second = measure(pair % 2 ? small : large, subcommand, pair);
        Cost many = pair % 2 ? first : second;
        Cost one = pair % 2 ? second : first;
        wall[pair] = many.wall_ms;
        wall_ratios[pair] = many.wall_ms / one.wall_ms;
        cpu_ratios[pair] = many.cpu_ms / one.cpu_ms;
    }
    printf("scale: %s takes %.1f ms with %d games, %.2f times the time and %.2f times the CPU with "
           "one\n",
           subcommand, median(wall, PAIRS), GAMES, median(wall_ratios, PAIRS),
           median(cpu_ratios, PAIRS));
}

int main(void)
{
    g_autoptr(Crowd) small = crowd_new(1, false);
    g_autoptr(Crowd) large = crowd_new(GAMES, false);
    compare(large, small, "filter");
    compare(large, small, "tick");
    assert_has(test_run(large->home, "export g0"), "France: A par - pic");
    return 0;
}
