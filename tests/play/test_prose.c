/* Plain words among commands and orders. */
#include "tests/support/judge.h"

#define ORDERS "A par - bur; A mar H; F bre H"

static void test_courtesies_hold_nothing_up(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_hold_all(judge, "F");
    const char *reply = test_mail(judge, FRANCE,
                                  "Hi judge,\nSIGNON Falpha secret\n"
                                  "Here are my orders for Spring 1901:\n" ORDERS "\nThanks, Jean");
    assert_says(reply, "Not read: \"Thanks, Jean\"");
    assert_lacks(reply, "Error Flag");
    test_wait(judge, 13);
    g_assert_cmpstr(test_status(judge, "phase"), ==, "F1901M");
}

static void test_small_talk_is_skipped(gconstpointer started)
{
    static const char *const mails[] = {
        "Hello\n" ORDERS,
        "Hello judge, sorry that these are late\n" ORDERS,
        "Dear master,\n" ORDERS "\nBest regards,\nJean Dupont",

        ORDERS "\n\nJean\nSIGNOFF",
        "This is my first game\n" ORDERS "\nLooking forward to it",
        ORDERS "\nFrance",
        "FRANCE:\nSpring 1901\n" ORDERS,
        ORDERS "\n:) 👍",
        ORDERS "\nGood luck, everyone!",
        ORDERS "\nViele Grüße\nJürgen",
    };
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    for (size_t i = 0; i < G_N_ELEMENTS(mails); i++) {
        const char *reply = test_player(judge, FRANCE, mails[i]);
        assert_has(reply, "Not read");
        assert_lacks(reply, "Error Flag");
        assert_has(reply, "Your orders are complete");
    }
}

static void test_prose_holds_only_incomplete_orders(gconstpointer started)
{
    static const char *const lines[] = {"Sorry, ignore that last one",
                                        "this is not a command",
                                        "I need more time",
                                        "What a week it has been",
                                        "xyzzy plugh",
                                        "Ball bearings are dear",
                                        "Get well soon",
                                        "Cancel my last remark, sorry",
                                        "Lost my keys today",
                                        "Dress code is informal",
                                        "Hello Falpah xyzzy"};
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    for (size_t i = 0; i < G_N_ELEMENTS(lines) - 1; i++)
        assert_has(test_player(judge, FRANCE, lines[i]), "[Error Flag]");
    test_player(judge, FRANCE, ORDERS);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const char *reply = test_player(judge, FRANCE, lines[i]);
        assert_has(reply, "Not read");
        assert_lacks(reply, "[Error Flag]");
        assert_lacks(reply, "Did you mean");
        assert_lacks(reply, "will not run early");
    }
}

static void test_a_near_miss_holds_the_turn(gconstpointer started)
{
    static const char *const lines[] = {"Pariss - Burgandy", "Resing", "SET WIAT", "set dragons",
                                        "lsit alpha"};
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, ORDERS);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const char *reply = test_player(judge, FRANCE, lines[i]);
        assert_has(reply, "[Error Flag]");
        assert_says(reply, "will not run early");
    }
    assert_says(test_mail(judge, STRANGER, "A par - bur"), "only below a sign-on");
    assert_has(test_master(judge, "FROBNICATE"), "[Error Flag]");
}

static void test_greeting_above_unopened_press_drops_it(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_has(test_player(judge, FRANCE, "Hi there,\nA par - bur\nENDPRESS"), "dropped");
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_only_small_talk_points_to_help(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply = test_mail(judge, STRANGER, "Hi,\nI would like to play.\nThanks, Jean");
    assert_says(reply, "PLAY DIPLOMACY WITH");
    assert_lacks(reply, "Error Flag");
}

static void test_sentences_are_no_sign_ons(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "Create a diversion\nObserve Italy\nA par - bur");
    test_reply(judge, test_find(judge, FRANCE, "Re:"), FRANCE,
               "Create havoc in Munich\nObserve the truce\nF bre - mao");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - bur\nFrance: F bre - mao\n");
    test_mail(judge, STRANGER, "Create a diversion");
    assert_lacks(test_run(judge, "status"), "forming");

    assert_says(test_player(judge, FRANCE, "OBSERVE betta\nRESIGN"), "1 line was left unread");
    assert_says(test_mail(judge, STRANGER, "create beta the"), "is created");
    assert_says(test_mail(judge, STRANGER, "Observe beta"), "now watching");
}

static void test_comment_keeps_its_full_stop(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_has(test_master(judge, "SET COMMENT Be kind. Be quick. \nLIST"),
               "\nBe kind. Be quick.\n");
    assert_has(test_master(judge, "SET NMR, COMMENT “½ price” — see <https://club.example>…\nLIST"),
               "\n“½ price” — see <https://club.example>…\n");
    assert_lacks(test_master(judge, "SET COMMENT.\nLIST"), "\n.\n");
}

static void test_watch_out_is_no_sign_on(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "Watch out\nA par - bur");
    test_reply(judge, test_find(judge, FRANCE, "Re:"), FRANCE, "Watch out\nF bre - mao");
    assert_has(test_pending(judge), "France: A par - bur\n");
    assert_has(test_pending(judge), "France: F bre - mao\n");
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

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/prose/courtesies", started, test_courtesies_hold_nothing_up);
    g_test_add_data_func("/prose/skipped", started, test_small_talk_is_skipped);
    g_test_add_data_func("/prose/incomplete", started, test_prose_holds_only_incomplete_orders);
    g_test_add_data_func("/prose/near-miss", started, test_a_near_miss_holds_the_turn);
    g_test_add_data_func("/prose/press", started, test_greeting_above_unopened_press_drops_it);
    g_test_add_data_func("/prose/only", started, test_only_small_talk_points_to_help);
    g_test_add_data_func("/prose/sign-ons", started, test_sentences_are_no_sign_ons);
    g_test_add_data_func("/prose/comment", started, test_comment_keeps_its_full_stop);
    g_test_add_data_func("/prose/watch-out", started, test_watch_out_is_no_sign_on);
    g_test_add_data_func("/prose/press-with-dash", started,
                         test_mistyped_broadcast_still_drops_its_text);
    g_test_add_data_func("/prose/set-no", started,
                         test_unknown_negative_setting_gets_no_wild_guess);
    g_test_add_data_func("/prose/comment-slip", started, test_comment_may_start_with_begin);
    return g_test_run();
}
