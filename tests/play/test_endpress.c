/* Where press ends: a slip there must neither mail orders to a rival nor lose them. */
#include "tests/support/judge.h"

static const char *press_then_order(TestJudge *judge, const char *ending)
{
    g_autofree char *body = g_strdup_printf("PRESS TO G\nPeace?\n%s\nA par - bur\nSIGNOFF", ending);
    return test_player(judge, FRANCE, body);
}

static void test_spellings_that_close(gconstpointer started)
{
    static const char *const endings[] = {"END-PRESS",        "end_press",     "*ENDPRESS*",
                                          "END\u00a0PRESS",   "End press.",    "ＥＮＤＰＲＥＳＳ",
                                          " END  BROADCAST ", "\u200bENDPRESS"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autoptr(TestJudge) judge = test_judge_copy(started);
        assert_lacks(press_then_order(judge, endings[i]), "[Error Flag]");
        assert_has(test_sent_to(judge, GERMANY), "Peace?");
        assert_lacks(test_sent_to(judge, GERMANY), "par - bur");
        assert_has(test_pending(judge), "A par - bur");
    }
}

static void test_near_misses_are_refused(gconstpointer started)
{
    static const char *const endings[] = {"ENDPRES",      "END PRSS",          "EDNPRESS",
                                          "ENDPRESS!",    "[endpress]",        "END\n",
                                          "End of press", "See you. ENDPRESS", "ENDPRESS TO G"};
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        const char *reply = press_then_order(judge, endings[i]);
        assert_has(reply, "[Error Flag]");
        assert_says(reply, "mistyped ENDPRESS");
        assert_says(reply, "will not run early");
        g_assert_cmpuint(judge->mails->len, ==, 1);
    }
    assert_says(test_player(judge, FRANCE, "DIARY\nA plan\nEND\nA par - bur"), "mistyped");
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_second_press_does_not_reach_the_first_reader(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *body = "PRESS TO G\nPeace?\nENDPRES\nPRESS TO E\nWar!\nENDPRESS\nA par - bur";
    assert_says(test_player(judge, FRANCE, body), "mistyped ENDPRESS");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    assert_has(test_pending(judge), "A par - bur");
}

static void test_near_misses_are_otherwise_text(gconstpointer started)
{
    static const char *const cases[][2] = {
        {"END\nA par - bur\n", "ENDPRESS"},
        {"Close it with ENDPRESS\nSET WAIT\n", "ENDPRESS"},
        {"END\nof our peace\n", ""},
        {"Endless\nA par - bur\nWhat do you say?\n", ""},
        {"A mun - bur\n", ""},
        {"I will move Paris to Picardy.\n", ""},
        {"Peace?\nENDPRES\n", "SIGNOFF"},
    };
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *body = g_strconcat("PRESS TO G\n", cases[i][0], cases[i][1], NULL);
        assert_lacks(test_player(judge, FRANCE, body), "[Error Flag]");
        assert_has(test_sent_to(judge, GERMANY), cases[i][0]);
    }
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_open_press_that_ends_in_orders_is_held_back(gconstpointer started)
{
    static const char *const tails[] = {"Par - Bur\nMar - Spa", "\nA par - bur\nSET WAIT\nSIGNOFF",
                                        "Par - Bur; Mar - Spian\n\nThanks,\nSam",
                                        "Paris to Burgundy\nCheers, Dr Anne Martin"};
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    for (size_t i = 0; i < G_N_ELEMENTS(tails); i++) {
        g_autofree char *body = g_strconcat("PRESS TO G\nShall we ally?\n", tails[i], NULL);
        assert_says(test_player(judge, FRANCE, body), "ends in orders for your own units");
        g_assert_cmpuint(judge->mails->len, ==, 1);
    }
    test_player(judge, GERMANY, "PRESS TO F\nBelgium is yours.\nENDPRESS");
    const SentMail *press = test_find(judge, FRANCE, "Press");
    assert_says(test_reply(judge, press, FRANCE, "Hi,\nBre - Eng\nPar - Bur\nThanks,\nSam"),
                "This looks like orders");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    test_reply(judge, press, FRANCE, "Bre - Eng\nENDPRESS");
    assert_has(test_sent_to(judge, GERMANY), "Bre - Eng");
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_pasted_report_costs_no_orders(gconstpointer started)
{
    static const char *const cases[][2] = {{"PRESS TO G", "END\u00a0PRESS"},
                                           {"*PRESS TO G*", "*ENDPRESS*"},
                                           {"PRESSTO G", "ENDPRESS"},
                                           {"DIARY", "ENDPRESS"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestJudge) judge = test_judge_copy(started);
        g_autofree char *body = g_strdup_printf(
            "%s\nLook:\n:: Judge: TEST  Game: Alpha\n%s\nA par - bur", cases[i][0], cases[i][1]);
        assert_lacks(test_player(judge, FRANCE, body), "[Error Flag]");
        assert_has(test_pending(judge), "A par - bur");
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/endpress/spellings", started, test_spellings_that_close);
    g_test_add_data_func("/endpress/near-misses", started, test_near_misses_are_refused);
    g_test_add_data_func("/endpress/second-press", started,
                         test_second_press_does_not_reach_the_first_reader);
    g_test_add_data_func("/endpress/text", started, test_near_misses_are_otherwise_text);
    g_test_add_data_func("/endpress/pasted-report", started, test_pasted_report_costs_no_orders);
    g_test_add_data_func("/endpress/held-back", started,
                         test_open_press_that_ends_in_orders_is_held_back);
    return g_test_run();
}
