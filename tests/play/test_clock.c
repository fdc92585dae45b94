#include "tests/support/judge.h"

#define DEADLINE "2027-01-11T23:30:00Z"
#define GRACE "2027-01-18T22:30:00Z"

static TestJudge *all_but_italy(void)
{
    TestJudge *judge = test_judge_started(NULL);
    test_hold_all(judge, "I");
    return judge;
}

static guint count_subjects(const TestJudge *judge, const char *address, const char *part)
{
    guint count = 0;
    for (guint i = 0; i < judge->mails->len; i++) {
        const SentMail *mail = judge->mails->pdata[i];
        count += g_str_equal(mail->to, address) && strstr(mail->subject, part);
    }
    return count;
}

static void test_turn_waits_for_min_and_delay(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_hold_all(judge, "AEFGRT");
    test_wait(judge, 11.9);
    test_player(judge, FRANCE, "A par - bur");
    test_wait(judge, 0.4);
    g_assert_cmpstr(test_status(judge, "phase"), ==, "S1901M");
    test_wait(judge, 0.1);
    assert_has(test_find(judge, MASTER, "TEST:alpha - S1901M Results")->text,
               "The next phase of 'alpha' will be Movement for Fall of 1901.\n"
               "The deadline for orders will be Mon Jan 11 2027 23:30:00 +0000.\n");
    assert_has(test_mail(judge, FRANCE, "GET DEDICATION"), "Dedication:    3\n");
    test_master(judge, "ROLLBACK\nPROCESS");
    assert_has(test_mail(judge, FRANCE, "GET DEDICATION"), "Dedication:    3\n");
}

static void test_wait_holds_until_the_deadline(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_hold_all(judge, "AEFGRT");
    test_master(judge, "set wait");
    test_wait_until(judge, "2027-01-11T23:29:00Z");
    g_assert_cmpuint(judge->mails->len, ==, 0);
    test_player(judge, FRANCE, "A par - bur");
    test_wait_until(judge, DEADLINE);
    g_assert_cmpstr(test_status(judge, "phase"), ==, "F1901M");
}

static void test_late_power_is_abandoned(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_wait_until(judge, "2027-01-11T15:30:00Z");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    assert_has(test_find(judge, ITALY, "S1901M Reminder")->text, "Army Rome, No Order Processed");

    test_wait_until(judge, DEADLINE);
    test_find(judge, ITALY, "[You are late!] TEST:alpha - S1901M Late Notice: I");
    test_find(judge, FRANCE, "TEST:alpha - S1901M Late Notice: I");
    assert_has(test_mail(judge, STRANGER, "LIST alpha"),
               "   Italy      late    3/3       -1 " ITALY);

    test_wait_until(judge, GRACE);
    g_assert_cmpuint(count_subjects(judge, ITALY, "You are late"), ==, 6);
    g_assert_cmpuint(count_subjects(judge, FRANCE, "Late Notice"), ==, 0);
    test_find(judge, FRANCE, "Waiting for Replacements: I");
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "abandoned");

    test_wait(judge, 30 * 24);
    g_assert_cmpuint(count_subjects(judge, FRANCE, "Waiting for Replacements"), ==, 9);
    assert_says(test_mail(judge, ITALY, "SIGNON Ialpha forgot"), "wrong password");
    test_hold_all(judge, "AEFGRT");
    test_find(judge, FRANCE, "Player Returned: I");
    test_wait(judge, 1);
    g_assert_cmpstr(test_status(judge, "phase"), ==, "F1901M");
    assert_says(test_mail(judge, STRANGER, "INFO PLAYER " ITALY), "CD ratio: 1.000");
}

/* The ticks come every 20 hours. */
static void test_notices_keep_their_pace(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_wait_until(judge, GRACE);
    test_wait(judge, 8 * 24);
    g_assert_cmpuint(count_subjects(judge, FRANCE, "Waiting for Replacements"), ==, 4);
    test_master(judge, "PAUSE");
    test_wait(judge, 12 * 24);
    g_assert_cmpuint(count_subjects(judge, FRANCE, "Game Paused"), ==, 4);
    test_master(judge, "SET MANUAL PROCESS\nRESUME");
    test_hold_all(judge, "AEFGRT");
    test_wait(judge, 12 + 5 * 24);
    g_assert_cmpuint(count_subjects(judge, MASTER, "Ready to Process"), ==, 6);
}

static void test_resigned_seat_is_called_for_ten_times(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, ITALY, "RESIGN");
    test_wait(judge, 40 * 24);
    g_assert_cmpuint(count_subjects(judge, FRANCE, "Waiting for Replacements"), ==, 10);
}

static void test_nmr_leads_to_disorder(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_player(judge, FRANCE, "SET NMR"), "Only the master");
    test_master(judge, "SET NMR");
    test_wait_until(judge, "2027-01-17T22:30:00Z");
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "abandoned");
    test_wait_until(judge, GRACE);
    assert_has(test_find(judge, FRANCE, "Results")->text, "Italy: Army Rome, No Order Processed.");
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "cd");

    test_hold_all(judge, "I");
    test_wait(judge, 13);
    assert_has(test_find(judge, FRANCE, "F1901M Results")->text, "(* CD *)");
    assert_says(test_player(judge, ITALY, ""), "Welcome back");
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "waiting");
}

static void test_outage_moves_the_deadline(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    judge->now += 28 * DAY;
    test_wait(judge, 0);
    test_find(judge, FRANCE, "Deadline Adjustment to: Mon Feb 08 2027 23:30:00 +0000");
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "waiting");
}

static void test_absence_moves_later_deadlines(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_player(judge, FRANCE, "SET ABSENCE 31 Feb"), "Error Flag");
    assert_says(test_player(judge, FRANCE, "SET ABSENCE 20 Jan TO 10 Jan"), "Error Flag");
    assert_says(test_player(judge, FRANCE, "SET NO ABSENCE 9 Jan"), "no absence then");
    assert_says(test_player(judge, FRANCE, "SET VACATION 6 Jan TO 30 Jan"),
                "longer than the 15 days");
    test_find(judge, MASTER, "Absence Requested");
    assert_says(test_player(judge, ITALY, "SET HOLIDAY 16 Jan to 19 Jan\nSET NO ABSENCE 18 Jan"),
                "cancelled");
    assert_says(test_player(judge, FRANCE, "SET ABSENCE 6 Jan TO 15 Jan"), "does not move");
    g_assert_cmpstr(test_status(judge, "deadline"), ==, DEADLINE);
    test_master(judge, "PROCESS");
    g_assert_cmpstr(test_status(judge, "deadline"), ==, "2027-01-18T23:30:00Z");
    assert_says(
        test_player(judge, FRANCE, "SET ABSENCE 1 Feb\nSET ABSENCE 3 Feb\nSET ABSENCE 5 Feb"),
        "already have three");
}

static void test_one_absence_covers_all_games(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, FRANCE, "CREATE beta other");
    const char *line = "SIGNON Falpha secret\nSET ABSENCE EVERYWHERE 20 Jan TO 22 Jan\nMY GAMES";
    assert_lacks(test_mail(judge, STRANGER, line), "beta");
    const char *reply = test_mail(judge, FRANCE, line);
    assert_says(reply, "alpha (Standard), as France: S1901M Deadline: Mon Jan 11");
    assert_says(reply, "beta (Standard), as Master: forming Away from Wed Jan 20");
    assert_says(test_mail(judge, STRANGER, "MY GAMES"), "has no seat");
}

static void test_dates_follow_the_readers_zone(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_mail(judge, FRANCE, "SET TIMEZONE Atlantis"), "does not know that zone");
    test_mail(judge, FRANCE, "set time zone europe/paris");
    test_master(judge, "PROCESS");
    assert_has(test_sent_to(judge, FRANCE), "will be Tue Jan 12 2027 00:30:00 +0100.");
    assert_has(test_sent_to(judge, ITALY), "will be Mon Jan 11 2027 23:30:00 +0000.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = all_but_italy();
    g_test_add_data_func("/clock/turn-waits-for-min", started, test_turn_waits_for_min_and_delay);
    g_test_add_data_func("/clock/wait-holds-until-the", started,
                         test_wait_holds_until_the_deadline);
    g_test_add_data_func("/clock/late-power-is-abandoned", started, test_late_power_is_abandoned);
    g_test_add_data_func("/clock/pace", started, test_notices_keep_their_pace);
    g_test_add_data_func("/clock/ten-calls", started, test_resigned_seat_is_called_for_ten_times);
    g_test_add_data_func("/clock/nmr-leads-to-disorder", started, test_nmr_leads_to_disorder);
    g_test_add_data_func("/clock/outage-moves-the-deadline", started,
                         test_outage_moves_the_deadline);
    g_test_add_data_func("/clock/absence-moves-later-deadlines", started,
                         test_absence_moves_later_deadlines);
    g_test_add_data_func("/clock/one-absence-covers-all", started,
                         test_one_absence_covers_all_games);
    g_test_add_data_func("/clock/dates-follow-the-readers", started,
                         test_dates_follow_the_readers_zone);
    return g_test_run();
}
