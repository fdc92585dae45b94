#include "tests/support/judge.h"

static void test_orders_are_confirmed_with_what_is_missing(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply =
        test_player(judge, FRANCE, "A par - pic\nParis moves to Burgundy; F Bre -> Mid");
    assert_has(reply, "Subject: Re: TEST:alpha - S1901M hello\n\n:: Judge: TEST  Game: Alpha  "
                      "Variant: Standard\n:: Deadline: S1901M Mon Jan 11 2027 23:30:00 +0000\n");
    assert_has(reply, "France: Army Paris -> Burgundy.");
    assert_has(reply, "France: Army Marseilles, No Order Processed.");
    assert_has(test_pending(judge), "France: A par - bur\n");
    assert_lacks(test_pending(judge), "pic");
}

static void test_orders_may_run_on(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_lacks(test_player(judge, FRANCE, "A par - bur A mar S A par - bur. F bre - mao"),
                 "Error Flag");
    assert_has(test_pending(judge), "France: A par - bur\n");
    assert_has(test_pending(judge), "France: A mar S A par - bur\n");
    assert_has(test_pending(judge), "France: F bre - mao\n");
}

static void test_bad_lines_are_quoted_and_good_ones_count(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply =
        test_player(judge, FRANCE, "A par - burgandy; F bre - mao\nA mun - bur\nHISTROY");
    assert_has(reply, "Re: [Error Flag] TEST:alpha");
    assert_has(reply, "> A par - burgandy\n");
    assert_has(reply, "Burgundy");
    assert_has(reply, "> A mun - bur\n");
    assert_says(reply, "Did you mean this one? HISTORY");
    g_assert_cmpstr(test_pending(judge), ==, "France: F bre - mao\n");
}

static void test_refused_order_waits_until_a_clean_mail(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_hold_all(judge, "");
    test_player(judge, FRANCE, "A par - mos");
    test_wait(judge, 20);
    g_assert_cmpstr(test_status(judge, "phase"), ==, "S1901M");
    g_assert_cmpstr(test_seat(judge, "France", "status"), ==, "ready");
    test_player(judge, FRANCE, "");
    test_wait(judge, 0.5);
    g_assert_cmpstr(test_status(judge, "phase"), ==, "F1901M");
}

static void test_wrapped_line_is_joined(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply = test_player(
        judge, FRANCE,
        "Army Paris - Burgundy; Fleet Brest - Picardy; Army Marseilles S Paris\n- Burgundy");
    assert_lacks(reply, "Error Flag");
    assert_has(test_pending(judge), "France: A mar S A par - bur\n");
}

static void test_nothing_after_signoff_is_read(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_lacks(test_player(judge, FRANCE, "sign off\nA par - bur\nnonsense"), "Error Flag");
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_only_players_order(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_master(judge, "A par - bur"), "first send BECOME");
    assert_says(test_mail(judge, FRANCE, "A par - bur"), "Orders work only below a sign-on");
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_reply_is_a_limited_sign_on(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "PROCESS");
    const SentMail *results = test_find(judge, FRANCE, "S1901M Results");
    assert_says(test_reply(judge, results, GERMANY, "A par - pic"),
                "only from the seat's own address");
    g_assert_cmpstr(test_pending(judge), ==, "");

    const char *reply =
        test_reply(judge, results, FRANCE, "A par - bur\nSET PASSWORD stolen\nRESIGN");
    assert_has(reply, "Subject: Re: [Error Flag] TEST:alpha - F1901M Results\n");
    assert_says(reply, "A plain reply cannot do that");
    assert_lacks(reply, "stolen");
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, FRANCE);

    test_player(judge, FRANCE, "SET PASSWORD other");
    test_reply(judge, results, FRANCE, "A par - gas");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - bur\n");
}

static void test_token_ends_after_thirty_days(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "");
    const SentMail *confirmation = test_find(judge, FRANCE, "Re:");
    judge->now += 30 * DAY;
    test_reply(judge, confirmation, FRANCE, "A par - gas");
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_mistyped_order_is_not_taken_for_a_command(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply =
        test_player(judge, FRANCE, "hel - spian\nBress - pic\ntry - vie\nA par - bur");
    assert_has(reply, "Spain");
    assert_lacks(reply, "HELP");
    assert_lacks(reply, "dropped");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - bur\n");
}

static void test_command_among_orders_is_told_where_to_go(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_player(judge, FRANCE, "A par - bur; SET WAIT"), "a line of its own");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - bur\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/orders/confirmed", started,
                         test_orders_are_confirmed_with_what_is_missing);
    g_test_add_data_func("/orders/run-on", started, test_orders_may_run_on);
    g_test_add_data_func("/orders/bad-lines", started,
                         test_bad_lines_are_quoted_and_good_ones_count);
    g_test_add_data_func("/orders/error-flag", started,
                         test_refused_order_waits_until_a_clean_mail);
    g_test_add_data_func("/orders/wrapped", started, test_wrapped_line_is_joined);
    g_test_add_data_func("/orders/signoff", started, test_nothing_after_signoff_is_read);
    g_test_add_data_func("/orders/only-players", started, test_only_players_order);
    g_test_add_data_func("/orders/reply", started, test_reply_is_a_limited_sign_on);
    g_test_add_data_func("/orders/old-token", started, test_token_ends_after_thirty_days);
    g_test_add_data_func("/orders/order-like-command", started,
                         test_mistyped_order_is_not_taken_for_a_command);
    g_test_add_data_func("/orders/own-line", started,
                         test_command_among_orders_is_told_where_to_go);
    return g_test_run();
}
