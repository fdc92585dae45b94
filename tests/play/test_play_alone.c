/* Games against the computer, in which nobody is late. */
#include "tests/support/judge.h"

static void test_diplomacy_made_by_play_keeps_the_classic_lines(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *mail = test_mail(judge, ITALY, "SET TEXT\nPLAY DIPLOMACY");
    assert_has(mail, ":: Deadline: S1901M Mon Jan 11");
    assert_has(mail, "The deadline for the first orders is Mon Jan 11");
    assert_says(mail, "nobody is ever late");
}

static void test_game_made_by_play_lists_no_deadline(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, STRANGER, "PLAY PENNIES coins mine");
    assert_says(test_mail(judge, STRANGER, "LIST coins"), "has no deadline.");
    assert_lacks(test_mail(judge, STRANGER, "SIGNON Acoins mine"), "Deadline");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/play-alone/play-lines", started,
                         test_diplomacy_made_by_play_keeps_the_classic_lines);
    g_test_add_data_func("/play-alone/play-deadline", started,
                         test_game_made_by_play_lists_no_deadline);
    return g_test_run();
}
