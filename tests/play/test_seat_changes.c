/* Deadlines and votes, as players come, go and stay away. */
#include "tests/support/judge.h"

static void test_newcomer_gets_a_deadline_when_the_last_owner_returns(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_hold_all(judge, "FI");
    test_master(judge, "SET DEADLINE +1 hours\nSET GRACE +2 hours");
    test_wait(judge, 3);
    test_mail(judge, STRANGER, "SIGNON Ialpha mine");
    test_player(judge, FRANCE, "A par H; A mar H; F bre H");
    test_wait(judge, 1);
    assert_has(test_sent_to(judge, STRANGER), "Deadline Adjustment to: Mon Jan 11");
}

static void test_disorder_completes_a_draw(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *const voters[] = {AUSTRIA, ENGLAND, FRANCE, GERMANY, RUSSIA, TURKEY};
    test_hold_all(judge, "I");
    for (size_t i = 0; i < G_N_ELEMENTS(voters); i++)
        test_player(judge, voters[i], "SET DRAW");
    test_master(judge, "SET NMR\nSET DEADLINE +1 hours\nSET GRACE +2 hours");
    test_wait(judge, 3);
    g_assert_cmpstr(test_status(judge, "state"), ==, "over");
}

static void test_grace_is_missed_once_and_ejection_abandons(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_hold_all(judge, "I");
    test_master(judge, "SET DEADLINE +1 hours\nSET GRACE +2 hours");
    test_wait(judge, 3);
    test_master(judge, "SET NMR");
    test_wait(judge, 1);
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "cd");
    assert_lacks(test_mail(judge, ITALY, "GET DEDICATION"), "2.000");
    test_master(judge, "EJECT Italy");
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "abandoned");
}

static void test_takeover_during_a_pause_sets_wait(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_hold_all(judge, "");
    test_master(judge, "PAUSE\nEJECT Italy");
    test_mail(judge, STRANGER, "SIGNON Ialpha mine");
    test_master(judge, "RESUME");
    test_wait(judge, 14);
    g_assert_cmpstr(test_status(judge, "phase"), ==, "S1901M");
}

static void test_cancelling_an_absence_spares_the_next(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "SET ABSENCE 10 Jan TO 11 Jan 10:00\nSET ABSENCE 12 Jan TO 13 Jan");
    const char *reply = test_player(judge, FRANCE, "SET NO ABSENCE 11 Jan 09:00\nMY GAMES");
    assert_lacks(reply, "Jan 10");
    assert_has(reply, "Jan 13");
    assert_lacks(test_player(judge, FRANCE, "SET NO ABSENCE 13 Jan\nMY GAMES"), "Jan 13");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/seat-changes/no-deadline", started,
                         test_newcomer_gets_a_deadline_when_the_last_owner_returns);
    g_test_add_data_func("/seat-changes/draw-by-disorder", started, test_disorder_completes_a_draw);
    g_test_add_data_func("/seat-changes/late-nmr", started,
                         test_grace_is_missed_once_and_ejection_abandons);
    g_test_add_data_func("/seat-changes/paused-takeover", started,
                         test_takeover_during_a_pause_sets_wait);
    g_test_add_data_func("/seat-changes/absence", started,
                         test_cancelling_an_absence_spares_the_next);
    return g_test_run();
}
