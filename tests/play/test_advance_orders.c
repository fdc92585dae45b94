/* Orders in advance, WHY and TRY. */
#include "judge/base/limits.h"
#include "tests/support/judge.h"

static void process(TestJudge *judge)
{
    test_master(judge, "PROCESS");
    if (!strstr(test_sent_to(judge, FRANCE), "Results"))
        test_run(judge, "tick");
}

static void test_held_lines_run_when_their_phase_comes(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply = test_player(judge, FRANCE,
                                    "A par - bur\nPhase Fall 1901 Movement\nif German bur then\n"
                                    "A mar H\nelse if French Army Burgundy\nIF NOT mun\nbur-mun\n"
                                    "ELSE\nbur-bel; A par H\nEND IF\nelse\npar-pic\nendif\n"
                                    "F bre - mao\nSET WAIT\nPHASE S1902M\nA mar - spa");
    assert_lacks(reply, "Error Flag");
    assert_has(reply, "  PHASE F1901M\n    IF German bur then\n      A mar H\n");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - bur\n");
    assert_has(test_player(judge, FRANCE, ""), "  PHASE S1902M\n");

    process(judge);
    const char *told = test_find(judge, FRANCE, "F1901M Pending Orders")->text;
    assert_has(told, "> A par H\nThere is no unit in Paris.");
    assert_has(told, "France: Army Burgundy -> Belgium.");
    assert_says(told, "You have set WAIT");
    assert_says(told, "the turn will not run early");
    assert_has(told, "  PHASE S1902M\n");
    assert_lacks(told, "PHASE F1901M");
    assert_lacks(test_sent_to(judge, MASTER), "Pending");
    g_assert_cmpstr(test_pending(judge), ==, "France: A bur - bel\nFrance: F bre - mao\n");
}

static void test_lines_for_a_skipped_phase_are_dropped(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "PHASE S1901R\nA par - gas");
    process(judge);
    assert_says(test_find(judge, FRANCE, "Pending Orders")->text, "dropped: PHASE S1901R");
    g_assert_cmpstr(test_pending(judge), ==, "");
    assert_lacks(test_player(judge, FRANCE, ""), "PHASE S1901R");
}

static void test_clear_spares_this_phase(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "A par H\nPHASE F1901M\nA par - gas");
    const char *reply = test_player(judge, FRANCE, "PHASE F1901B\nwaive\nCLEAR\nbuild F bre");
    assert_has(reply, "\n\n  PHASE F1901B\n    build F bre\n\n");
    assert_lacks(reply, "gas");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par H\n");
}

static void test_the_current_phase_acts_at_once(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE,
                "If you ask me this is fun\nF bre H\nPHASE S1901M\nIF mun\npar-bur\nELSE\npar-pic");
    g_assert_cmpstr(test_pending(judge), ==, "France: F bre H\nFrance: A par - bur\n");
}

static void test_what_hangs_on_a_refused_line_is_refused(gconstpointer started)
{
    static const char *const cases[][2] = {
        {"PHASE F1900M", "That phase is over"},
        {"PHASE F1906M", "at most 5 years ahead"},
        {"PHASE Fall 1901", "That is not a phase"},
        {"PHASE", "That is not a phase"},
        {"IF bur", "only below a PHASE line"},
        {"PHASE F1901M\nIF burgandy", "Did you mean Burgundy?"},
        {"PHASE F1901M\nIF (bur", "A condition names units"},
        {"PHASE F1901M\nIF bur\nELSE\nELSE", "already had its ELSE"},
        {"PHASE F1901M\nIF bur\nELSE A mar H", "ELSE stands alone"},
        {"PHASE F1901B", "takes only builds and removals"},
    };
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *body = g_strconcat(cases[i][0], "\nA par - gas", NULL);
        const char *reply = test_player(judge, FRANCE, body);
        assert_says(reply, cases[i][1]);
        assert_has(reply, "> A par - gas\n");
        assert_lacks(reply, "  A par - gas");
    }
    g_assert_cmpstr(test_pending(judge), ==, "");
    assert_has(test_player(judge, FRANCE, "PHASE F1901M\nIF x\nENDIF\nA mar H"), "\n    A mar H\n");
    assert_says(test_player(judge, FRANCE, "ENDIF"), "no open IF");
    assert_has(test_master(judge, "PHASE F1901M"), "Error Flag");
}

static const char *send_many(TestJudge *judge, const char *line, int count)
{
    g_autoptr(GString) body = g_string_new("CLEAR\nPHASE F1901M\n");
    while (count--)
        g_string_append(body, line);
    return test_player(judge, FRANCE, body->str);
}

static void test_limits(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_lacks(send_many(judge, "IF par\n", LIMIT_NESTING), "Error Flag");
    assert_says(send_many(judge, "IF par\n", LIMIT_NESTING + 1), "at most 20 deep");
    assert_says(send_many(judge, "A par H\n", LIMIT_HELD_LINES), "At most 1000 lines");
}

static void test_why(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_player(judge, FRANCE, "WHY par\npar-bur, mar S par-bur"), "No turn has been");
    test_player(judge, GERMANY, "mun-bur");
    process(judge);
    const char *reply = test_player(judge, GERMANY, "Why Army Munich?");
    assert_has(reply, "France: Army Marseilles SUPPORT Army Paris -> Burgundy.\n");
    assert_says(reply, "with strength 2, its own and that of the support from Marseilles.");
    assert_says(reply, "Paris entered Burgundy, with strength 2 against 1.");
    assert_lacks(reply, "Brest");

    process(judge);
    assert_says(test_master(judge, "WHY bur"), "had no order, so it held its place");
    assert_says(test_master(judge, "WHY A mun - bur Spring 1901 Movement"), "was kept out");
    reply = test_master(judge, "WHY gal\nWHY bur S1902M\nWHY burgandy");
    assert_says(reply, "In F1901M no unit was in Galicia");
    assert_says(reply, "S1902M has not been played");
    assert_says(reply, "Did you mean Burgundy?");
}

static void test_trial(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, ITALY, "A ven - pie");
    const char *reply =
        test_player(judge, FRANCE,
                    "Try to enjoy this\nF bre H\nTRY par-bur\nGermany: A mun - bur\n"
                    "A mar - pie\nA vie - mos\nEND\nA mar H");
    assert_has(reply, "Germany: Army Munich -> Burgundy. (*bounce*)\n");
    assert_has(reply, "France: Army Marseilles -> Piedmont.\n");
    assert_says(reply, "leaves out \"A vie - mos\"");
    g_assert_cmpstr(test_pending(judge), ==,
                    "France: F bre H\nFrance: A mar H\nItaly: A ven - pie\n");

    reply = test_player(judge, ITALY, "TRY\nA ven - tri\nA ven - mos");
    assert_lacks(reply, "Error Flag");
    assert_says(reply, "put END before them");
    assert_has(test_pending(judge), "Italy: A ven - pie\n");
    assert_says(test_master(judge, "TRY"), "no legal order to try");
    assert_has(test_mail(judge, STRANGER, "TRY\nA par H"), "Error Flag");
}

static void test_typos_replace_no_orders(gconstpointer started)
{
    static const char *const cases[][2] = {
        {"PHAZE F1901M\nA par - gas", "This is not taken"},
        {"PHASE S1901M\nIF Army Paris\nA par - bur\nESLE\nA par - gas\nENDIF", "This is not taken"},
        {"SIGON Falpha other\nA par - gas", "1 line was left unread"},
    };
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *body = g_strconcat("A par - bur\n", cases[i][0], NULL);
        assert_says(test_player(judge, FRANCE, body), cases[i][1]);
        g_assert_cmpstr(test_pending(judge), ==, "France: A par - bur\n");
    }
    test_player(judge, FRANCE, "Chase him out\nELES\nA par - pic");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - pic\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/ahead/run", started, test_held_lines_run_when_their_phase_comes);
    g_test_add_data_func("/ahead/skipped", started, test_lines_for_a_skipped_phase_are_dropped);
    g_test_add_data_func("/ahead/clear", started, test_clear_spares_this_phase);
    g_test_add_data_func("/ahead/current", started, test_the_current_phase_acts_at_once);
    g_test_add_data_func("/ahead/refused", started, test_what_hangs_on_a_refused_line_is_refused);
    g_test_add_data_func("/ahead/limits", started, test_limits);
    g_test_add_data_func("/why", started, test_why);
    g_test_add_data_func("/try", started, test_trial);
    g_test_add_data_func("/ahead/typos", started, test_typos_replace_no_orders);
    return g_test_run();
}
