/* Slips of the pen, and rare turns of events, that must cost nobody an order or a secret. */
#include "tests/support/judge.h"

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

static void test_watch_out_is_no_sign_on(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "Watch out\nA par - bur");
    test_reply(judge, test_find(judge, FRANCE, "Re:"), FRANCE, "Watch out\nF bre - mao");
    assert_has(test_pending(judge), "France: A par - bur\n");
    assert_has(test_pending(judge), "France: F bre - mao\n");
}

static void test_hello_to_a_mistyped_game_keeps_its_password(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply = test_mail(judge, FRANCE, "HELLO Falpah xyzzy");
    assert_has(reply, "> HELLO ...");
    assert_lacks(reply, "xyzzy");
}

static void test_resign_is_for_the_seat_that_sent_it(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, STRANGER, "OBSERVE alpha second");
    test_master(judge, "PROMOTE " STRANGER);
    test_master(judge, "RESIGN\nBECOME France\nA par - bur");
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, FRANCE);
    assert_lacks(test_run(judge, "status alpha --json"), MASTER);
}

static void test_refused_become_master_stops_reading(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_player(judge, FRANCE, "BECOME MASTER\nA par - bur"), "1 line was left unread");
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_old_password_does_not_undo_an_ejection(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "EJECT France");
    assert_says(test_player(judge, FRANCE, "A par - bur"), "You no longer hold that seat");
    g_assert_cmpstr(test_seat(judge, "France", "status"), ==, "abandoned");
    test_mail(judge, STRANGER, "SIGNON Falpha secret");
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, STRANGER);
}

static void test_quiet_lists_do_not_show_who_left(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET QUIET, STANDIN");
    const char *before = test_mail(judge, STRANGER, "LIST alpha\nWHOGAME alpha");
    test_player(judge, FRANCE, "RESIGN");
    g_assert_cmpstr(test_mail(judge, STRANGER, "LIST alpha\nWHOGAME alpha"), ==, before);
    assert_lacks(test_master(judge, "LIST"), FRANCE);
    test_master(judge, "SET NO STANDIN");
    test_mail(judge, STRANGER, "ARCHIVE alpha");
    assert_has(test_find(judge, STRANGER, "Re:")->parts, "player France: " FRANCE);
}

static void test_quiet_game_hides_a_replacement(gconstpointer started)
{
    const char *const lists = "LIST alpha\nWHOGAME alpha\nSUMMARY alpha";
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET QUIET\nEJECT France");
    test_mail(judge, STRANGER, "SIGNON Falpha mine\nBROADCAST\nhello");
    assert_has(test_sent_to(judge, ITALY), "Broadcast message from France in");
    assert_lacks(test_sent_to(judge, ITALY), STRANGER);
    const char *seen = test_mail(judge, ITALY, lists);
    assert_has(seen, FRANCE);
    assert_lacks(seen, "stranger");
    assert_lacks(test_mail(judge, ITALY, "HISTORY alpha"), STRANGER);
    assert_has(test_master(judge, lists), "France: " STRANGER);
    test_master(judge, "TERMINATE");
    assert_has(test_mail(judge, ITALY, lists), "France: " STRANGER);
}

static void test_summary_follows_a_new_address(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *code =
        strstr(test_mail(judge, STRANGER, "SIGNON Falpha secret\nSET ADDRESS"), "\nCONFIRM ");
    g_autofree char *confirm = g_strndup(code + 1, strcspn(code + 1, "\n"));
    test_mail(judge, STRANGER, confirm);
    const char *reply = test_mail(judge, STRANGER, "SUMMARY alpha");
    assert_says(reply, "France: stranger " STRANGER);
    assert_lacks(reply, FRANCE);
}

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

static void test_gunboat_names_its_players_however_early_it_ends(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "UNSTART\nSET VARIANT GUNBOAT\nFORCE BEGIN");
    test_master(judge, "TERMINATE");
    assert_has(test_sent_to(judge, FRANCE), ITALY);
}

static void test_set_with_a_bad_value_changes_nothing(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply =
        test_master(judge, "SET NMR, CENTERS 99\nSET CENTERS 0, QUIET\nSET NO DIAS\nLIST");
    assert_has(reply, "[Error Flag]");
    assert_has(reply, "> SET CENTERS 99\n");
    assert_has(reply, "NoNMR");
    assert_has(reply, "NoDIAS");
    assert_lacks(reply, "Quiet");
    assert_lacks(test_sent_to(judge, FRANCE), "SET NMR");
}

static void test_observing_does_not_let_in_one_who_is_left_out(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, TURKEY, "OBSERVE alpha");
    test_player(judge, FRANCE, "PRESS TO ALL BUT T\ngang up\nENDPRESS");
    assert_has(test_sent_to(judge, ITALY), "gang up");
    g_assert_cmpstr(test_sent_to(judge, TURKEY), ==, "");
}

static void test_master_without_his_letter_takes_no_power(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "RESIGN");
    assert_says(test_mail(judge, MASTER, "SIGNON alpha chief"), "signed on as Master");
    g_assert_cmpstr(test_seat(judge, "France", "status"), ==, "abandoned");
}

static void test_game_made_by_play_lists_no_deadline(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, STRANGER, "PLAY PENNIES coins mine");
    assert_says(test_mail(judge, STRANGER, "LIST coins"), "has no deadline.");
    assert_lacks(test_mail(judge, STRANGER, "SIGNON Acoins mine"), "Deadline");
}

static void test_diplomacy_made_by_play_keeps_the_classic_lines(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *mail = test_mail(judge, ITALY, "SET TEXT\nPLAY DIPLOMACY");
    assert_has(mail, ":: Deadline: S1901M Mon Jan 11");
    assert_has(mail, "The deadline for the first orders is Mon Jan 11");
    assert_says(mail, "nobody is ever late");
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

static void test_mistyped_broadcast_still_drops_its_text(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_has(test_player(judge, FRANCE, "Broadcst - my plan\nA par - bur"), "dropped");
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_unknown_negative_setting_gets_no_wild_guess(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_master(judge, "SET NO DRAGONS"), "There is no such setting");
}

static void test_comment_may_start_with_begin(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply = test_master(judge, "SET COMMENT Begin by reading the rules\nLIST");
    assert_lacks(reply, "Error Flag");
    assert_has(reply, "\nBegin by reading the rules\n");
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
    g_test_add_data_func("/slips/order-like-command", started,
                         test_mistyped_order_is_not_taken_for_a_command);
    g_test_add_data_func("/slips/watch-out", started, test_watch_out_is_no_sign_on);
    g_test_add_data_func("/slips/hello", started, test_hello_to_a_mistyped_game_keeps_its_password);
    g_test_add_data_func("/slips/resign-then-become", started,
                         test_resign_is_for_the_seat_that_sent_it);
    g_test_add_data_func("/slips/become-master", started, test_refused_become_master_stops_reading);
    g_test_add_data_func("/slips/ejected", started, test_old_password_does_not_undo_an_ejection);
    g_test_add_data_func("/slips/quiet", started, test_quiet_lists_do_not_show_who_left);
    g_test_add_data_func("/slips/quiet-replacement", started, test_quiet_game_hides_a_replacement);
    g_test_add_data_func("/slips/new-address", started, test_summary_follows_a_new_address);
    g_test_add_data_func("/slips/no-deadline", started,
                         test_newcomer_gets_a_deadline_when_the_last_owner_returns);
    g_test_add_data_func("/slips/draw-by-disorder", started, test_disorder_completes_a_draw);
    g_test_add_data_func("/slips/early-reveal", started,
                         test_gunboat_names_its_players_however_early_it_ends);
    g_test_add_data_func("/slips/whole-set", started, test_set_with_a_bad_value_changes_nothing);
    g_test_add_data_func("/slips/all-but", started,
                         test_observing_does_not_let_in_one_who_is_left_out);
    g_test_add_data_func("/slips/no-letter", started,
                         test_master_without_his_letter_takes_no_power);
    g_test_add_data_func("/slips/play-lines", started,
                         test_diplomacy_made_by_play_keeps_the_classic_lines);
    g_test_add_data_func("/slips/play-deadline", started, test_game_made_by_play_lists_no_deadline);
    g_test_add_data_func("/slips/late-nmr", started,
                         test_grace_is_missed_once_and_ejection_abandons);
    g_test_add_data_func("/slips/paused-takeover", started, test_takeover_during_a_pause_sets_wait);
    g_test_add_data_func("/slips/press-with-dash", started,
                         test_mistyped_broadcast_still_drops_its_text);
    g_test_add_data_func("/slips/set-no", started,
                         test_unknown_negative_setting_gets_no_wild_guess);
    g_test_add_data_func("/slips/comment", started, test_comment_may_start_with_begin);
    g_test_add_data_func("/slips/absence", started, test_cancelling_an_absence_spares_the_next);
    g_test_add_data_func("/slips/own-line", started, test_command_among_orders_is_told_where_to_go);
    return g_test_run();
}
