#include "judge/game/dealing.h"
#include "tests/support/sides.h"

enum { POWERS = 7, ALL_POWERS = (1 << POWERS) - 1, FRANCE = 2 };

static Entrant entrant(const char *list)
{
    Turn turn = standard_sides();
    Entrant made = {.side = NO_SIDE};
    SideList why;
    g_assert_true(preference_read(&turn, list, &made.preference, &why));
    return made;
}

static void test_ranks(void)
{
    static const int expected[POWERS] = {12, 2, 5, 5, 12, 12, 8};
    static const char *const lists[] = {"E[FG]T", " e (g f) t ", "England, [France, Germany], T"};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        Entrant made = entrant(lists[i]);
        for (int side = 0; side < POWERS; side++)
            g_assert_cmpint(made.preference.ranks[side], ==, expected[side]);
    }
    g_assert_true(entrant(" * ").preference.random);
    g_assert_cmpint(entrant("").preference.ranks[0], ==, 0);
}

static void test_refused_lists(void)
{
    static const struct {
        const char *list;
        SideListProblem problem;
    } cases[] = {
        {"EFE", SIDE_LIST_REPEATED},    {"E[FE]", SIDE_LIST_REPEATED},
        {"EX", SIDE_LIST_UNKNOWN},      {"E*", SIDE_LIST_UNKNOWN},
        {"E[FG", SIDE_LIST_BRACKETS},   {"E]F", SIDE_LIST_BRACKETS},
        {"[E[F]]", SIDE_LIST_BRACKETS}, {"Fra", SIDE_LIST_PART_OF_NAME},
    };
    Turn turn = standard_sides();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Preference preference;
        SideList why;
        g_assert_false(preference_read(&turn, cases[i].list, &preference, &why));
        g_assert_cmpint(why.problem, ==, cases[i].problem);
    }
}

static int least_sum(const Entrant *entrants, int count, SideSet left)
{
    int least = count ? G_MAXINT : 0;
    for (int side = 0; count && side < POWERS; side++) {
        if (!(left & SIDE_BIT(side)))
            continue;
        int rest = least_sum(entrants + 1, count - 1, left & ~SIDE_BIT(side));
        least = MIN(least, entrants->preference.ranks[side] + rest);
    }
    return least;
}

static int sum_of_deal(const Entrant *entrants, int count)
{
    SideSet taken = 0;
    int sum = 0;
    for (int i = 0; i < count; i++) {
        g_assert_cmpint(entrants[i].side, !=, NO_SIDE);
        g_assert_false(taken & SIDE_BIT(entrants[i].side));
        taken |= SIDE_BIT(entrants[i].side);
        sum += entrants[i].preference.ranks[entrants[i].side];
    }
    return sum;
}

static void test_deal_matches_a_full_search(void)
{
    Rng rng = rng_seeded(4);
    for (int round = 0; round < 500; round++) {
        Entrant entrants[POWERS] = {0};
        int count = 1 + round % POWERS;
        for (int i = 0; i < count; i++) {
            entrants[i].side = NO_SIDE;
            for (int side = 0; side < POWERS; side++)
                entrants[i].preference.ranks[side] = 2 + rng_below(&rng, 13);
        }
        deal(entrants, count, ALL_POWERS, DEAL_BY_LIST, &rng);
        g_assert_cmpint(sum_of_deal(entrants, count), ==, least_sum(entrants, count, ALL_POWERS));
    }
}

static void test_largest_game(void)
{
    Rng rng = rng_seeded(5);
    Entrant entrants[MAX_SIDES + 1] = {0};
    for (int i = 0; i <= MAX_SIDES; i++) {
        entrants[i].side = NO_SIDE;
        for (int side = 0; side < MAX_SIDES; side++)
            entrants[i].preference.ranks[side] = 2 + 2 * ((side + 5 * i) % MAX_SIDES);
    }
    deal(entrants, MAX_SIDES + 1, ~(SideSet)0, DEAL_BY_LIST, &rng);
    g_assert_cmpint(sum_of_deal(entrants, MAX_SIDES), ==, 2 * MAX_SIDES);
    g_assert_cmpint(entrants[MAX_SIDES].side, ==, NO_SIDE);
}

/* In how many of 700 deals the first of two entrants gets France. */
static int times_france(Entrant first, Entrant second, DealRule rule)
{
    Rng rng = rng_seeded(6);
    int times = 0;
    for (int round = 0; round < 700; round++) {
        Entrant entrants[] = {first, second};
        deal(entrants, 2, ALL_POWERS, rule, &rng);
        times += entrants[0].side == FRANCE;
    }
    return times;
}

static void test_chance(void)
{
    Entrant keen = entrant("F");
    g_assert_cmpfloat_with_epsilon(times_france(keen, keen, DEAL_BY_LIST), 350, 50);
    g_assert_cmpint(times_france(keen, entrant("*"), DEAL_BY_LIST), ==, 700);
    g_assert_cmpfloat_with_epsilon(times_france(keen, entrant("*"), DEAL_BOTH), 600, 35);
    g_assert_cmpfloat_with_epsilon(times_france(keen, entrant(""), DEAL_RANDOM), 100, 35);
    g_assert_cmpint(times_france(keen, (Entrant){.side = FRANCE}, DEAL_BY_LIST), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dealing/ranks", test_ranks);
    g_test_add_func("/dealing/refused-lists", test_refused_lists);
    g_test_add_func("/dealing/least-sum", test_deal_matches_a_full_search);
    g_test_add_func("/dealing/largest-game", test_largest_game);
    g_test_add_func("/dealing/chance", test_chance);
    return g_test_run();
}
