/* Commands in the words that people use, and results that open with what concerns the reader. */
#include "tests/support/judge.h"

static void test_words_are_understood(gconstpointer started)
{
    static const char *const cases[][2] = {
        {"orders", "These are your orders"},
        {"What are my orders?", "These are your orders"},
        {"Ready!", "You are ready"},
        {"wait", "WAIT is set"},
        {"When's the deadline?", "due by Mon Jan 11"},
        {"draw", "You vote for a draw"},
        {"no draw", "withdrawn"},
        {"quit", "reply to this mail with YES"},
        {"I forgot my password", "RESET PASSWORD Falpha"},
        {"please list alpha, thanks", "In short"},
        {"who is playing?", GERMANY},
        {"rules", "supply center"},
        {"new game", "PLAY DIPLOMACY WITH"},
    };
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *reply = test_player(judge, FRANCE, cases[i][0]);
        assert_says(reply, cases[i][1]);
        assert_lacks(reply, "Error Flag");
        assert_lacks(reply, "Not read");
    }
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, FRANCE);
}

static void test_a_thought_is_no_command(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply = test_player(judge, FRANCE,
                                    "Draw?\nResign?\nDraw your own conclusions\nTell me more\ntell "
                                    "a friend: hello\nTell Germany and Italy hello\nYes");
    assert_lacks(reply, "You vote");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, FRANCE);
}

static void test_cancel(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "Par - Bur\nMar - Spa\ncancel Par");
    g_assert_cmpstr(test_pending(judge), ==, "France: A mar - spa\n");
    assert_has(test_player(judge, FRANCE, "cancel Brest"), "Error Flag");
}

static void test_press_on_one_line(gconstpointer started)
{
    static const char *const lines[] = {"tell germany: “Hello” again.", "@Germany “Hello” again.",
                                        "Tell G, England: “Hello” again.",
                                        "tell everyone “Hello” again."};
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *body = g_strconcat(lines[i], "\nPar - Bur", NULL);
        test_player(judge, FRANCE, body);
        assert_has(test_sent_to(judge, GERMANY), "\n“Hello” again.\n");
        assert_lacks(test_sent_to(judge, GERMANY), "Bur");
    }
    test_player(judge, FRANCE,
                "tell Germany: this is a message long enough for my mail program to\nwrap "
                "it\nCheers, Jean");
    assert_has(test_sent_to(judge, GERMANY), "program to wrap it\n");
    assert_lacks(test_sent_to(judge, GERMANY), "Jean");
    assert_says(test_player(judge, FRANCE, "tell Germny: hello"), "cannot tell whom");
    assert_says(test_player(judge, FRANCE, "undo"), "Only a game against the computer");
}

static void test_a_note_and_orders_stay_apart(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE,
                "tell Germany: I think we should keep Burgundy empty this year, agreed\nA Par - "
                "Bur, F Bre - Xyz");
    assert_lacks(test_sent_to(judge, GERMANY), "Xyz");
    assert_says(test_player(judge, FRANCE, "@Germany friends?\nI'll move Paris to Picardy"),
                "neither sent nor filed");
    assert_says(test_player(judge, FRANCE, "Tell Germany:\nParis to Picardy"), "dropped");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - bur\n");

    static const char *const mistakes[] = {
        "tell Italy: let's stab Germany", "Fine by me.\n@Italy let's stab Germany",
        "My orders: A Par-Bur, F Bre-MAO",
        "Hi judge, here are my orders for this turn\nA Par-Bur\nJan van Dijk"};
    test_player(judge, GERMANY, "@France peace?");
    const SentMail *press = test_find(judge, FRANCE, "Press");
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        assert_says(test_reply(judge, press, FRANCE, mistakes[i]), "Nothing was sent");
        g_assert_cmpuint(judge->mails->len, ==, 1);
    }
    test_reply(judge, press, FRANCE, "Tell Italy to keep out of Piedmont.");
    assert_has(test_sent_to(judge, GERMANY), "keep out of Piedmont");
}

static void test_results_open_with_the_reader(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "SET NO TEXT\nA par - bur\nA mar - spa");
    test_player(judge, GERMANY, "A mun - bur");
    test_player(judge, AUSTRIA, "A vie - gal");
    test_player(judge, RUSSIA, "A war - gal");
    test_master(judge, "PROCESS");
    const SentMail *results = test_find(judge, FRANCE, "Results");
    g_autofree char *top =
        g_strndup(results->parts, (size_t)(strstr(results->parts, "<img") - results->parts));
    assert_has(top, "Army Marseilles moved to Spain.");
    assert_says(top, "German Army in Munich");
    assert_has(top, "body=Fleet%20Brest%20holds%0D%0AArmy%20Paris%20holds");
    g_assert_true(strstr(results->text, "The French Army in Paris") <
                  strstr(results->text, "The Austrian Army in Vienna"));
    test_master(judge, "PROCESS");
    assert_says(test_find(judge, FRANCE, "Results")->parts, "You gained Spain.");
}

static void test_undo(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    test_mail(judge, FRANCE, "SET TEXT\nplay diplomacy france_austria as France against greedy");
    const SentMail *start = test_find(judge, FRANCE, "Starting");
    assert_says(test_reply(judge, start, FRANCE, "undo"), "No turn");
    test_reply(judge, start, FRANCE, "Par - Bur\neverything else holds");
    test_wait(judge, 1);
    const char *reply = test_reply(judge, start, FRANCE, "undo");
    assert_says(reply, "back at S1901M");
    assert_says(reply, "Army Paris, No Order Processed");
    test_run(judge, "check");
}

static void test_small_moves(void)
{
    static const char *const bids[] = {"Q", "king", "play 3", "I bid the ace", "7\n\nJ"};
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    test_mail(judge, MASTER, "CREATE alpha chief gops");
    test_mail(judge, ITALY, "JOIN alpha secret");
    test_mail(judge, FRANCE, "JOIN alpha secret");
    const char *const cards[] = {"12", "13", "3", "1", "7"};
    for (size_t i = 0; i < G_N_ELEMENTS(bids); i++) {
        g_autofree char *body = g_strconcat("SIGNON ?alpha secret\n", bids[i], NULL);
        g_autofree char *filed = g_strdup_printf("BID %s\n", cards[i]);
        test_mail(judge, FRANCE, body);
        assert_has(test_pending(judge), filed);
    }
    assert_says(test_mail(judge, TURKEY, "PLAY PENNIES\nheads"), "99 calls");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/everyday/words", started, test_words_are_understood);
    g_test_add_data_func("/everyday/thoughts", started, test_a_thought_is_no_command);
    g_test_add_data_func("/everyday/cancel", started, test_cancel);
    g_test_add_data_func("/everyday/tell", started, test_press_on_one_line);
    g_test_add_data_func("/everyday/results", started, test_results_open_with_the_reader);
    g_test_add_func("/everyday/undo", test_undo);
    g_test_add_func("/everyday/small-moves", test_small_moves);
    g_test_add_data_func("/everyday/note-and-orders", started, test_a_note_and_orders_stay_apart);
    return g_test_run();
}
