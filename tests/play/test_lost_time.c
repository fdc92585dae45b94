/* Nobody loses time or a seat because mail could not go, or because the judge's clock was wrong. */
#include <sysexits.h>

#include "tests/support/provider.h"

#define OVER_QUOTA "550-5.4.5 Daily limit exceeded.\n550 5.4.5 See our help.\n"

/* A daily game under NMR, at noon on January 6, with F1901M about to begin and be due in 24 hours.
 */
static TestJudge *daily_game(void)
{
    TestJudge *judge = test_judge_started("SET SPEED daily\nSET NMR");
    test_wait(judge, 47);
    test_master(judge, "SET DEADLINE +1 hours");
    judge->now += HOUR;
    return judge;
}

static void assert_dedication(TestJudge *judge, const char *address, const char *points)
{
    g_autofree char *line = g_strconcat("Dedication: ", points, " ", NULL);
    assert_says(test_mail(judge, address, "GET DEDICATION"), line);
}

static void test_phase_counts_from_its_results(gconstpointer daily)
{
    g_autoptr(TestJudge) judge = test_judge_copy(daily);
    g_autoptr(FakeServer) server = fake_smtp_new();
    fake_server_on(server, ".", OVER_QUOTA);
    test_send_through(judge, server, "");
    test_master(judge, "PROCESS");
    test_wait(judge, 12 * 24); /* longer than retry_days */
    g_assert_cmpstr(test_seat(judge, "France", "status"), ==, "waiting");
    g_autoptr(Run) check = test_try(judge, NULL, "check");
    g_assert_cmpint(check->status, !=, EX_OK);
    assert_has(check->err, "the outbox is stuck");
    assert_has(check->err, "Daily limit exceeded. 550 5.4.5 See our help.");

    test_send_through(judge, NULL, "");
    test_wait(judge, 1);
    g_assert_cmpint(test_count(judge, NULL, "S1901M Results"), ==, 8);
    g_assert_cmpint(test_count(judge, MASTER, "Mail Delayed"), ==, 1);
    g_assert_cmpint(test_count(judge, MASTER, "Mail Refused"), ==, 0);
    g_assert_cmpint(test_count(judge, NULL, "Adjustment to: Tue Jan 19 2027 13:00:00"), ==, 8);
    test_run(judge, "check");
    test_wait(judge, 23.9);
    g_assert_cmpstr(test_seat(judge, "France", "status"), ==, "waiting");
    test_wait(judge, 0.1);
    g_assert_cmpstr(test_seat(judge, "France", "status"), ==, "late");
}

static void test_short_delay_is_given_back_quietly(gconstpointer daily)
{
    g_autoptr(TestJudge) judge = test_judge_copy(daily);
    g_autoptr(FakeServer) server = fake_smtp_new();
    fake_server_on(server, "(connected)", "421 4.3.2 Down\n");
    test_send_through(judge, server, "");
    test_master(judge, "PROCESS");
    test_send_through(judge, NULL, "");
    test_wait(judge, 0.25);
    g_assert_cmpint(test_count(judge, NULL, "Adjustment"), ==, 0);
    g_assert_cmpstr(test_status(judge, "deadline"), ==, "2027-01-07T12:15:00Z");
}

static void test_grace_counts_from_the_late_notice(gconstpointer daily)
{
    g_autoptr(TestJudge) judge = test_judge_copy(daily);
    g_autoptr(FakeServer) server = fake_smtp_new();
    fake_server_on(server, "MAIL", "530 5.7.0 Log in first\n");
    test_send_through(judge, server, "");
    test_wait(judge, 0);
    test_wait(judge, 71);
    test_send_through(judge, NULL, "");
    test_wait(judge, 1);
    assert_says(test_find(judge, FRANCE, "Adjustment")->text,
                "Grace now ends Sun Jan 10 2027 12:00");
    test_wait(judge, 11.9);
    g_assert_cmpstr(test_seat(judge, "France", "status"), ==, "late");
    test_wait(judge, 0.1);
    g_assert_cmpstr(test_seat(judge, "France", "status"), ==, "abandoned");
}

static int times_heard(FakeServer *server, const char *part)
{
    g_autofree char *heard = fake_server_heard(server);
    return count_of(heard, part);
}

static void test_one_dead_address_stops_no_game(gconstpointer daily)
{
    static const struct {
        const char *reply, *subject;
        bool marks;
    } cases[] = {
        {"452 4.2.2 Mailbox full\n", "Mail Bounced: Italy", true},
        {"550 5.7.1 Not by our policy\n", "Mail Refused: Italy", false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestJudge) judge = test_judge_copy(daily);
        g_autoptr(FakeServer) server = fake_smtp_new();
        fake_server_on(server, "RCPT TO:<italy@", cases[i].reply);
        test_send_through(judge, server, "");
        test_master(judge, "PROCESS");
        test_wait(judge, 48);
        g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "waiting");
        test_wait(judge, 1);
        g_assert_cmpint(times_heard(server, cases[i].subject), ==, 1);
        g_assert_cmpstr(test_status(judge, "deadline"), ==, "2027-01-09T13:00:00Z");
        test_master(judge, "LIST");
        g_assert_cmpint(times_heard(server, "bounc") > 0, ==, cases[i].marks);
        for (int days = 0; days < 12 && g_str_equal(test_status(judge, "phase"), "F1901M"); days++)
            test_wait(judge, 24);
        g_assert_cmpstr(test_status(judge, "phase"), !=, "F1901M");
    }
}

static void test_outage_gives_back_what_it_took(gconstpointer daily)
{
    g_autoptr(TestJudge) judge = test_judge_copy(daily);
    test_master(judge, "PROCESS");
    test_wait(judge, 10);
    judge->now += 30 * HOUR;
    test_wait(judge, 0);
    g_assert_cmpstr(test_status(judge, "deadline"), ==, "2027-01-08T18:00:00Z");
    g_assert_cmpuint(judge->mails->len, <=, 8);
}

static void test_clock_ahead_and_back(gconstpointer daily)
{
    g_autoptr(TestJudge) judge = test_judge_copy(daily);
    test_master(judge, "SET DEADLINE +30 hours");
    const SentMail *notice = test_find(judge, FRANCE, "Deadline");
    test_wait(judge, 0);
    judge->now += 400 * DAY;
    test_wait(judge, 0.1);
    test_wait(judge, 0.1);
    judge->now -= 400 * DAY;
    test_wait(judge, 0);
    g_assert_cmpuint(judge->mails->len, ==, 8);
    assert_says(test_sent_to(judge, FRANCE), "clock was wrong");
    g_assert_cmpstr(test_status(judge, "deadline"), ==, "2027-01-07T18:06:00Z");
    test_reply(judge, notice, FRANCE, "A par - bur");
    assert_has(test_pending(judge), "A par - bur");
    test_wait(judge, 31);
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "late");
}

static void test_clock_hours_ahead_blames_nobody(gconstpointer daily)
{
    g_autoptr(TestJudge) judge = test_judge_copy(daily);
    test_master(judge, "SET DEADLINE +5 hours");
    test_wait(judge, 20);
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "abandoned");
    judge->now -= 20 * HOUR;
    test_wait(judge, 0);
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "waiting");
    assert_dedication(judge, ITALY, "0");
}

static void test_clock_behind_and_back(gconstpointer daily)
{
    g_autoptr(TestJudge) judge = test_judge_copy(daily);
    test_master(judge, "PROCESS");
    test_wait(judge, 0);
    for (int sign = -1; sign <= 1; sign += 2) {
        judge->now += sign * 3000L * DAY;
        test_wait(judge, 0);
        g_assert_cmpuint(judge->mails->len, ==, 0);
        g_assert_cmpstr(test_status(judge, "deadline"), ==, "2027-01-07T12:00:00Z");
    }
}

static void test_seat_opens_half_way_through_a_short_grace(gconstpointer daily)
{
    g_autoptr(TestJudge) judge = test_judge_copy(daily);
    test_wait(judge, 0.1);
    assert_says(test_sent_to(judge, ITALY), "opens to others on Thu Jan 07 2027 00:00:00");
    test_mail(judge, STRANGER, "SIGNON Ialpha mine");
    g_assert_cmpstr(test_seat(judge, "Italy", "address"), ==, ITALY);
    assert_dedication(judge, ITALY, "-1");
}

static void test_replacement_only_adds_time(gconstpointer daily)
{
    g_autoptr(TestJudge) judge = test_judge_copy(daily);
    test_master(judge, "SET DEADLINE 25 Jan 2027 18:00\nEJECT Italy");
    test_mail(judge, STRANGER, "SIGNON Ialpha mine");
    g_assert_cmpstr(test_status(judge, "deadline"), ==, "2027-01-25T18:00:00Z");
    test_hold_all(judge, "I");
    test_mail(judge, STRANGER, "SIGNON Ialpha mine\nrom H; ven H; nap H");
    test_wait(judge, 1);
    g_assert_cmpstr(test_status(judge, "phase"), ==, "S1901M");
    test_mail(judge, STRANGER, "SIGNON Ialpha mine\nSET NO WAIT");
    test_wait(judge, 1);
    g_assert_cmpstr(test_status(judge, "phase"), ==, "F1901M");
}

static void test_newcomer_has_time_while_other_seats_are_open(gconstpointer daily)
{
    g_autoptr(TestJudge) judge = test_judge_copy(daily);
    test_wait(judge, 23);
    test_mail(judge, STRANGER, "SIGNON Ialpha mine");
    test_wait(judge, 20);
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "waiting");
}

static void test_change_of_kind_keeps_no_timing(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    test_mail(judge, MASTER, "CREATE ?alpha chief gops\nSET VARIANT standard");
    assert_says(test_mail(judge, MASTER, "LIST alpha"),
                "min 12.00 next 71.00 grace 167.00 delay 0.50");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) daily = daily_game();
    g_test_add_data_func("/lost-time/results", daily, test_phase_counts_from_its_results);
    g_test_add_data_func("/lost-time/short", daily, test_short_delay_is_given_back_quietly);
    g_test_add_data_func("/lost-time/grace", daily, test_grace_counts_from_the_late_notice);
    g_test_add_data_func("/lost-time/dead-address", daily, test_one_dead_address_stops_no_game);
    g_test_add_data_func("/lost-time/outage", daily, test_outage_gives_back_what_it_took);
    g_test_add_data_func("/lost-time/ahead", daily, test_clock_ahead_and_back);
    g_test_add_data_func("/lost-time/hours-ahead", daily, test_clock_hours_ahead_blames_nobody);
    g_test_add_data_func("/lost-time/behind", daily, test_clock_behind_and_back);
    g_test_add_data_func("/lost-time/short-grace", daily,
                         test_seat_opens_half_way_through_a_short_grace);
    g_test_add_data_func("/lost-time/replacement", daily, test_replacement_only_adds_time);
    g_test_add_data_func("/lost-time/newcomer", daily,
                         test_newcomer_has_time_while_other_seats_are_open);
    g_test_add_func("/lost-time/change-of-kind", test_change_of_kind_keeps_no_timing);
    return g_test_run();
}
