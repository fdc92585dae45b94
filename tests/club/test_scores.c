/* The scoring systems, against figures worked out from their published formulas. */
#include "adjudicator/chance/rng.h"
#include "adjudicator/scoring/scores.h"
#include "tests/support/judge.h"

static Finish standard_draw(const int centers[7])
{
    Finish finish = {.powers = 7, .board_centers = 34};
    for (int power = 0; power < 7; power++) {
        finish.centers[power] = centers[power];
        finish.winners |= centers[power] ? DIP_POWER_BIT(power) : 0;
    }
    return finish;
}

static void assert_scores(const Finish *finish, ScoreSystem system, const char *expected)
{
    double scores[DIP_MAX_POWERS];
    score_finish(finish, system, scores);
    g_autoptr(GString) got = g_string_new(NULL);
    for (int power = 0; power < finish->powers; power++)
        g_string_append_printf(got, "%s%s", power ? " " : "", SCORE_TEXT(scores[power]));
    g_assert_cmpstr(got->str, ==, expected);
}

static void test_a_draw_in_every_system(void)
{
    Finish finish = standard_draw((int[]){12, 12, 6, 4, 0, 0, 0});
    finish.died[4] = 1907;
    finish.died[5] = finish.died[6] = 1904;
    assert_scores(&finish, SCORE_DRAW_SIZE, "25 25 25 25 0 0 0");
    assert_scores(&finish, SCORE_SUM_OF_SQUARES, "42.35 42.35 10.59 4.71 0 0 0");
    assert_scores(&finish, SCORE_C_DIPLO, "39 39 14 5 1 1 1");
    assert_scores(&finish, SCORE_C_DIPLO_80, "31.5 31.5 13 4 0 0 0");
    assert_scores(&finish, SCORE_CARNAGE, "6512 6512 5006 4004 3000 1500 1500");
    assert_scores(&finish, SCORE_TRIBUTE, "34.5 34.5 16.5 14.5 0 0 0");
    assert_scores(&finish, SCORE_OPEN_TRIBUTE, "82 82 46 38 0 0 0");
}

static void test_a_voted_draw_pays_its_members(void)
{
    Finish finish = standard_draw((int[]){12, 12, 6, 4, 0, 0, 0});
    finish.winners = DIP_POWER_BIT(0) | DIP_POWER_BIT(2);
    assert_scores(&finish, SCORE_DRAW_SIZE, "50 0 50 0 0 0 0");
}

static void test_a_solo_takes_all(void)
{
    static const char *const prizes[] = {"100", "100", "100", "80", "28034", "100", "340"};
    Finish finish = standard_draw((int[]){18, 12, 4, 0, 0, 0, 0});
    finish.winners = DIP_POWER_BIT(0);
    for (ScoreSystem system = 0; system < SCORE_SYSTEMS; system++) {
        g_autofree char *expected = g_strconcat(prizes[system], " 0 0 0 0 0 0", NULL);
        assert_scores(&finish, system, expected);
    }
}

static double total_of(const Finish *finish, ScoreSystem system)
{
    double scores[DIP_MAX_POWERS], total = 0;
    score_finish(finish, system, scores);
    for (int power = 0; power < finish->powers; power++) {
        g_assert_cmpfloat(scores[power], >=, 0);
        total += scores[power];
    }
    return total;
}

/* Most systems share out just what a solo would take, on a board of any size. */
static void test_totals_on_any_board(void)
{
    static const ScoreSystem fixed[] = {SCORE_DRAW_SIZE, SCORE_SUM_OF_SQUARES, SCORE_CARNAGE,
                                        SCORE_TRIBUTE};
    Rng rng = rng_seeded(7);
    for (int game = 0; game < 500; game++) {
        Finish draw = {.powers = 2 + rng_below(&rng, 33),
                       .board_centers = 7 + rng_below(&rng, 90),
                       .centers = {1, 1},
                       .winners = 3};
        for (int center = 2; center < draw.board_centers; center++)
            draw.centers[rng_below(&rng, 1 + rng_below(&rng, draw.powers))]++;
        Finish solo = draw;
        solo.winners = 1;
        for (size_t i = 0; i < G_N_ELEMENTS(fixed); i++)
            g_assert_cmpfloat_with_epsilon(total_of(&draw, fixed[i]), total_of(&solo, fixed[i]),
                                           1e-6);
    }
}

static void test_the_command(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    const char *record = "position S1905M\nunits England: F lon\n"
                         "centers England: lon edi lvp\ncenters France: par\n";
    g_autoptr(Run) run = test_try(judge, record, "score --system SumOfSquares");
    assert_says(run->out, "Austria 0 England 90 France 10 Germany 0");
    g_autoptr(Run) unknown = test_try(judge, record, "score --system goals");
    g_assert_cmpint(unknown->status, ==, 64);
    assert_says(unknown->err, "open-tribute");
    g_autoptr(Run) duel = test_try(judge, "variant france_austria\n", "score --system c-diplo");
    g_assert_cmpint(duel->status, ==, 65);
    assert_says(duel->err, "no sense with 2 powers");
}

/* Italy loses Venice in 1903; the others were dead before the record begins. */
static void test_a_record_says_who_died_last(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    g_autoptr(Run) run = test_try(judge,
                                  "position F1903M\nunits Austria: A tri\nunits England: F lon\n"
                                  "centers Austria: tri\ncenters England: lon\ncenters Italy: ven\n"
                                  "orders F1903M\nAustria: A tri - ven\n",
                                  "score --system carnage");
    assert_says(run->out, "Austria 7002 England 6001 France 2500 Germany 2500 Italy 5000");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scores/draw", test_a_draw_in_every_system);
    g_test_add_func("/scores/voted-draw", test_a_voted_draw_pays_its_members);
    g_test_add_func("/scores/solo", test_a_solo_takes_all);
    g_test_add_func("/scores/totals", test_totals_on_any_board);
    g_test_add_func("/scores/command", test_the_command);
    g_test_add_func("/scores/deaths", test_a_record_says_who_died_last);
    return g_test_run();
}
