/* The ladder, and a single game's scores. Seven at 100 each stake 40/7 = 5.71. */
#include <math.h>

#include "tests/support/club.h"

#define TWO_YEARS "PROCESS\nPROCESS\nPROCESS\nPROCESS\n"

static double rating_of(TestJudge *judge, const char *address)
{
    return test_figure(judge, "ladder --json", address, "rating");
}

#define assert_rated(judge, address, rating)                                                       \
    g_assert_cmpfloat_with_epsilon(rating_of(judge, address), rating, 0.006)

static void test_a_win_counts_until_it_is_taken_back(void)
{
    g_autoptr(TestJudge) judge = test_judge_started(NULL);
    test_master(judge, TWO_YEARS "DECLARE WINNER F");
    assert_rated(judge, FRANCE, 134.29);
    assert_rated(judge, ITALY, 94.29);
    assert_says(test_mail(judge, ITALY, "LADDER"), "Your rating is 94.29, and your rank is 2");
    const char *page = test_mail(judge, STRANGER, "RATING " FRANCE);
    assert_says(page, "4 Jan 2027, alpha: won as France, +34.29");
    assert_says(page, "edication");
    test_master(judge, "ROLLBACK");
    g_assert_true(isnan(rating_of(judge, FRANCE)));
}

static void test_resigning_after_the_end_costs_nothing(void)
{
    g_autoptr(TestJudge) judge = test_judge_started(NULL);
    test_master(judge, TWO_YEARS "DECLARE WINNER F");
    test_player(judge, FRANCE, "RESIGN");
    assert_rated(judge, FRANCE, 134.29);
    test_master(judge, "RESUME");
    g_assert_cmpstr(test_seat(judge, "France", "status"), ==, "abandoned");
}

static void test_a_leaver_loses_and_his_replacement_cannot(void)
{
    g_autoptr(TestJudge) judge = test_judge_started(NULL);
    test_player(judge, ITALY, "RESIGN");
    test_mail(judge, STRANGER, "SIGNON Ialpha mine\nSET TEXT");
    test_player(judge, TURKEY, "RESIGN");
    test_master(judge, TWO_YEARS);
    g_autoptr(TestJudge) lost = test_judge_copy(judge);
    test_master(lost, "DECLARE WINNER F");
    assert_rated(lost, ITALY, 94.29);
    assert_rated(lost, STRANGER, 100);

    test_master(judge, "DECLARE DRAW IT");
    assert_rated(judge, ITALY, 94.29);
    assert_rated(judge, TURKEY, 94.29);
    assert_rated(judge, STRANGER, 114.29);
}

static void test_games_that_do_not_count(void)
{
    static const char *const endings[] = {
        "PROCESS\nPROCESS\nPROCESS\nDECLARE WINNER F",
        TWO_YEARS "TERMINATE",
        TWO_YEARS "SET UNRATED\nDECLARE WINNER F",
        TWO_YEARS "SET COMPUTER T\nDECLARE WINNER F",
    };
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autoptr(TestJudge) judge = test_judge_copy(started);
        test_master(judge, endings[i]);
        g_assert_cmpstr(test_status(judge, "state"), ==, "over");
        g_assert_true(isnan(rating_of(judge, FRANCE)));
    }
}

static void test_secret_games(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET GUNBOAT\nSET NO LIST\nSET NO PRESS");
    test_master(judge, TWO_YEARS "SET NO REVEAL\nDECLARE WINNER F");
    g_assert_null(strstr(test_mail(judge, STRANGER, "RATING " FRANCE), "as France"));
    test_master(judge, "RESUME\nSET REVEAL\nDECLARE WINNER F");
    assert_says(test_mail(judge, STRANGER, "RATING " FRANCE),
                "an unlisted game: won as France, +8.57");
}

static void test_scores_in_the_summary_and_the_status(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET SCORING C Diplo");
    assert_says(test_run(judge, "status alpha --json"), "\"scores\" : null");
    test_master(judge, "DECLARE DRAW");
    const char *summary = test_mail(judge, STRANGER, "SUMMARY alpha");
    assert_says(summary, "Scoring: c-diplo.");
    assert_says(summary, "Russia 4 14.3 22.9");
    assert_says(summary, "Russia 43.0 29.0 7004.0 13.4 52.0");
    assert_says(test_run(judge, "status alpha --json"), "\"Russia\" : 7004.0");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ratings/win", test_a_win_counts_until_it_is_taken_back);
    g_test_add_func("/ratings/late-resignation", test_resigning_after_the_end_costs_nothing);
    g_test_add_func("/ratings/leavers", test_a_leaver_loses_and_his_replacement_cannot);
    g_test_add_func("/ratings/unrated", test_games_that_do_not_count);
    g_test_add_func("/ratings/secret", test_secret_games);
    g_test_add_func("/ratings/scores", test_scores_in_the_summary_and_the_status);
    return g_test_run();
}
