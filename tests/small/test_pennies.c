#include <math.h>

#include "adjudicator/chance/rng.h"
#include "adjudicator/pennies/habits.h"
#include "adjudicator/pennies/learners.h"
#include "adjudicator/pennies/match.h"

static char *replay(const char *name, const char *seed, const char *calls)
{
    g_autoptr(PennyMachine) machine = penny_machine_new(name, seed, NULL);
    return penny_replay(machine, calls);
}

static char *repeated(const char *pattern, size_t count)
{
    char *calls = g_malloc0(count + 1);
    for (size_t i = 0; i < count; i++)
        calls[i] = pattern[i % strlen(pattern)];
    return calls;
}

/* Calls that change six times in ten, as people's do. */
static char *restless_calls(size_t count)
{
    Rng rng = rng_seeded(1);
    char *calls = g_malloc0(count + 1);
    for (size_t i = 0, side = 0; i < count; i++, side ^= rng_below(&rng, 10) < 6)
        calls[i] = PENNY_LETTER(side);
    return calls;
}

/* Players check old games by replaying them. If this fails, give the changed machine a new name. */
static void test_guesses_never_change(void)
{
    static const char *const released[][2] = {
        {"oracle", "f6ee3665dec061b9"},  {"tit-after-tit", "d0570e1ac4d29c1e"},
        {"shannon", "c1eb3eade4b525eb"}, {"hagelbarger", "3495f253ad5f4e56"},
        {"minasi", "7d99e7245b4d5316"},  {"sagace-simple", "a32a24e1fae3f0ad"},
        {"sagace", "9b02c2a2f3669eae"},  {"uniform", "1eda345f19cc4609"},
        {"biased", "0b3d5d51defc95ee"},  {"automaton", "308a5e64acb7345e"},
    };
    g_autofree char *calls = restless_calls(2000);
    for (size_t i = 0; i < G_N_ELEMENTS(released); i++) {
        g_autofree char *guesses = replay(released[i][0], "seed", calls);
        g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, guesses, -1);
        hash[16] = '\0';
        g_assert_cmpstr(hash, ==, released[i][1]);
    }
}

static void test_guesses_ignore_later_calls(void)
{
    g_autofree char *calls = restless_calls(120);
    for (int i = 0; penny_machine_name(i); i++) {
        g_autofree char *whole = replay(penny_machine_name(i), "1", calls);
        for (size_t cut = 0; cut < 120; cut += 7) {
            g_autofree char *start = g_strndup(calls, cut);
            g_autofree char *guesses = replay(penny_machine_name(i), "1", start);
            g_assert_cmpuint(strlen(guesses), ==, cut + 1);
            g_assert_true(g_str_has_prefix(whole, guesses));
        }
    }
}

static void test_patterns(void)
{
    static const struct {
        const char *machine, *pattern;
        int least, most; /* hits in 1000 */
    } cases[] = {
        {"tit-after-tit", "HT", 0, 1},       {"shannon", "HHTT", 950, 1000},
        {"shannon", "HHTHTTT", 420, 560},    {"hagelbarger", "HT", 950, 1000},
        {"hagelbarger", "HHT", 660, 800},    {"minasi", "HHTHTTT", 980, 1000},
        {"sagace-simple", "HHT", 950, 1000}, {"sagace", "HHTT", 950, 1000},
        {"oracle", "HHTHTTT", 970, 1000},    {"uniform", "H", 450, 550},
        {"biased", "H", 650, 750},           {"biased:0", "H", 0, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *calls = repeated(cases[i].pattern, 1000);
        g_autofree char *guesses = replay(cases[i].machine, "1", calls);
        g_assert_cmpint(penny_hits(calls, guesses), >=, cases[i].least);
        g_assert_cmpint(penny_hits(calls, guesses), <=, cases[i].most);
    }
}

static void test_automata(void)
{
    g_autofree char *calls = replay("automaton", "1", "HHHHHHHHHHHHHHH");
    g_assert_nonnull(strstr(calls, "HHTTHHTTHHTT"));
    const char *bad[] = {"automaton:HTH", "automaton:", "automaton:XY", "biased:2", "oracle:1"};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        g_assert_null(penny_machine_new(bad[i], "1", NULL));
}

static void test_oracle_sees_reactions(void)
{
    g_autoptr(PennyMachine) oracle = penny_machine_new("oracle", "1", NULL);
    Rng rng = rng_seeded(2);
    int hits = 0;
    for (int round = 0, call = HEADS; round < 500; round++) {
        bool hit = penny_call(oracle, call);
        hits += hit;
        call ^= hit ^ (rng_below(&rng, 5) == 0);
    }
    g_assert_cmpint(hits, >, 370);
}

static void test_oracle_gives_a_copy_little(void)
{
    g_autoptr(PennyMachine) oracle = penny_machine_new("oracle", "secret", NULL);
    int deficit = 0;
    for (int round = 0; round < 20; round++)
        deficit += !penny_call(oracle, !penny_guess(oracle));
    g_assert_cmpint(deficit, ==, 20);
    g_assert_true(penny_tossed(oracle));
    penny_call(oracle, penny_guess(oracle));
    g_assert_false(penny_tossed(oracle));
}

static void test_own_arithmetic_is_accurate(void)
{
    for (int tenths = -120; tenths <= 120; tenths++) {
        double log_odds = tenths / 10.0, odds = 1 / (1 + exp(-log_odds));
        g_assert_cmpfloat_with_epsilon(odds_from_log(log_odds), odds, 1e-9);
        g_assert_cmpfloat_with_epsilon(log_from_odds(odds), log_odds, 1e-4);
    }
}

static void test_match(void)
{
    PennyTally tallies[2];
    g_assert_true(penny_match((const char *[]){"minasi", "automaton"}, 2, 500, "1", tallies, NULL));
    g_assert_cmpint(tallies[0].wins + tallies[1].wins, ==, 1000);
    g_assert_cmpint(tallies[0].wins, >, 980);
}

static void test_habits(void)
{
    g_autofree char *calls = repeated("HT", 40), *guesses = repeated("H", 40);
    PennyHabit habits[PENNY_MOST_HABITS];
    g_assert_cmpint(penny_find_habits(calls, guesses, habits), >, 0);
    g_assert_cmpint(habits[0].kind, ==, HABIT_CHANGE);
    g_assert_false(habits[0].second);
    g_assert_cmpint(habits[0].times, ==, 39);
    g_assert_cmpint(penny_find_habits("HTTH", "HHHH", habits), ==, 0);
}

static void test_calls_as_typed(void)
{
    g_autofree char *stray = NULL;
    g_autofree char *calls = penny_read_calls(" h,T\u00a0Heads tails\u2013tH.", &stray);
    g_assert_cmpstr(calls, ==, "HTHTTH");
    g_assert_null(penny_read_calls("HTé", &stray));
    g_assert_cmpstr(stray, ==, "é");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pennies/never-change", test_guesses_never_change);
    g_test_add_func("/pennies/no-peeking", test_guesses_ignore_later_calls);
    g_test_add_func("/pennies/patterns", test_patterns);
    g_test_add_func("/pennies/automata", test_automata);
    g_test_add_func("/pennies/reactions", test_oracle_sees_reactions);
    g_test_add_func("/pennies/copy", test_oracle_gives_a_copy_little);
    g_test_add_func("/pennies/arithmetic", test_own_arithmetic_is_accurate);
    g_test_add_func("/pennies/match", test_match);
    g_test_add_func("/pennies/habits", test_habits);
    g_test_add_func("/pennies/as-typed", test_calls_as_typed);
    return g_test_run();
}
