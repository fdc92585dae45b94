#include "tests/support/judge.h"

#define WORDS "meet me in Munich"

static const char *const addresses[] = {AUSTRIA, ENGLAND, FRANCE, GERMANY, ITALY,
                                        RUSSIA,  TURKEY,  MASTER, STRANGER};
static const char letters[] = "AEFGIRTMO";

static const char *send_press(TestJudge *judge, const char *command)
{
    g_autofree char *body = g_strconcat(command, "\n" WORDS "\nA par - bur\nENDPRESS", NULL);
    return test_player(judge, FRANCE, body);
}

/* `wanted` has the letters of those, apart from France, who were just sent WORDS. */
static void assert_readers(TestJudge *judge, const char *wanted)
{
    g_autoptr(GString) readers = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(addresses); i++)
        if (letters[i] != 'F' && strstr(test_sent_to(judge, addresses[i]), WORDS))
            g_string_append_c(readers, letters[i]);
    g_assert_cmpstr(readers->str, ==, wanted);
}

static void assert_refused(TestJudge *judge, const char *command, const char *reason)
{
    const char *reply = send_press(judge, command);
    assert_has(reply, "[Error Flag]");
    assert_says(reply, reason);
    assert_lacks(reply, "Paris -> Burgundy");
    assert_readers(judge, "");
}

static void test_readers(gconstpointer started)
{
    static const char *const cases[][3] = {
        {"PRESS TO GE", "EG", "Press from F to GE"},
        {"press to Germany, Italy and Master:", "GIM", "Press from F to GIM"},
        {"PRESS +G T O white", "GTO", "Press from F to GTO"},
        {"BROADCAST -T", "AEGIRMO", "Press from F to all but T"},
        {"PRESS TO ALL BUT OT", "AEGIRM", "Press from F to all but TO"},
        {"PRESS TOALL", "AEGIRTMO", "Broadcast from F"},
    };
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        send_press(judge, cases[i][0]);
        assert_readers(judge, cases[i][1]);
        assert_has(test_sent_to(judge, GERMANY), cases[i][2]);
    }
    g_assert_cmpstr(test_pending(judge), ==, "");
    const char *history = test_mail(judge, STRANGER, "HISTORY alpha");
    assert_has(history, "Broadcast message from " FRANCE " as France in 'alpha':\n\n" WORDS);
    assert_lacks(history, "Message from");
}

static void test_bad_options(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_refused(judge, "PRESS", "Say who should read it");
    assert_refused(judge, "PRESS TO", "Name a power");
    assert_refused(judge, "PRESS TO Ger", "Write Germany");
    assert_refused(judge, "PRESS TO G tiger", "takes only options");
    assert_refused(judge, "BROADCAST peace", "takes only options");
    assert_refused(judge, "PRESS TO G TO E", "once each");
    assert_refused(judge, "PRESS GREY TO G", "only white press");
    assert_refused(judge, "PRESS TO G FAKE", "does not allow fake");
    assert_refused(judge, "POSTAL PRESS", "does not allow postal");
    assert_says(test_player(judge, FRANCE, "BROADCAST\nENDPRESS"), "no text to send");
    assert_says(test_player(judge, FRANCE, "ENDPRESS"), "No press is open");
}

static void test_text_arrives_as_written(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE,
                "PRESS TO G\n  “{{game}}” — %s.\n> Hello Falpha secret\nWatch your back\nENDPRESS");
    assert_has(test_find(judge, GERMANY, "Press")->text,
               "Message from " FRANCE " as France to Germany in 'alpha':\n\n"
               "  “{{game}}” — %s.\n> Hello Falpha ********\nWatch your back\n");
}

static void test_colors(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET GREY/WHITE");
    send_press(judge, "PRESS TO GM");
    const SentMail *mail = test_find(judge, GERMANY, "S1901M Press to GM");
    assert_has(mail->text, "Message to Germany and Master in 'alpha':");
    assert_lacks(mail->headers, "france");
    assert_has(test_sent_to(judge, MASTER), "Message [from " FRANCE " as France] to Germany");
    send_press(judge, "BROADCAST WHITE");
    assert_has(test_sent_to(judge, GERMANY), "as France");
    test_master(judge, "SET GREY");
    assert_refused(judge, "BROADCAST WHITE", "only grey press");
    test_master(judge, "SET NO PRESS");
    assert_refused(judge, "BROADCAST", "has no press");
    send_press(judge, "PRESS GREY TO M");
    assert_has(test_sent_to(judge, MASTER), "Message from " FRANCE);
    test_master(judge, "PRESS TO G\n" WORDS);
    assert_has(test_sent_to(judge, GERMANY), "Message from " MASTER " as Master to Germany");
}

static void test_fakes(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET PARTIAL MAY BE FAKED");
    send_press(judge, "PRESS TO G FAKE PARTIAL TO GR");
    assert_readers(judge, "G");
    assert_has(test_find(judge, GERMANY, "to GR")->text, "to Germany and Russia in");
    send_press(judge, "PRESS TO G FAKE");
    const char *faked = test_sent_to(judge, GERMANY);
    assert_lacks(test_mail(judge, STRANGER, "HISTORY alpha"), WORDS);
    send_press(judge, "BROADCAST");
    g_assert_cmpstr(test_sent_to(judge, GERMANY), ==, faked);

    test_master(judge, "SET PARTIAL FAKES BROADCAST BY DEFAULT");
    send_press(judge, "PRESS TO G");
    g_assert_cmpstr(test_sent_to(judge, GERMANY), ==, faked);
    send_press(judge, "PRESS TO G NO FAKE");
    assert_has(test_sent_to(judge, GERMANY), "to Germany in");
    test_master(judge, "SET PARTIAL FAKES BROADCAST");
    assert_refused(judge, "PRESS TO G NO FAKE", "always has a fake heading");
    test_master(judge, "SET NO PARTIAL");
    assert_refused(judge, "PRESS TO G", "must go to everyone");
}

static void test_observers(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET GREY\nSET OBSERVER WHITE");
    test_mail(judge, STRANGER, "OBSERVE alpha\nSET NO BROADCAST\nPRESS TO G\n" WORDS);
    assert_has(test_sent_to(judge, GERMANY), "from " STRANGER " as Observer");
    send_press(judge, "BROADCAST");
    assert_readers(judge, "AEGIRTM");
    test_master(judge, "SET OBSERVER NONE");
    assert_says(test_mail(judge, STRANGER, "OBSERVE alpha\nBROADCAST\nhi"), "Observers may not");
    assert_has(test_player(judge, FRANCE, "SET NO BROADCAST"), "[Error Flag]");
}

static void test_all_press(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_mail(judge, STRANGER, "OBSERVE alpha\nSET ALL PRESS"), "You may not read");
    test_master(judge, "SET ALL PRESS\nSET WATCH ALL PRESS\nSET GREY");
    assert_has(test_sent_to(judge, ITALY), "SET ALL PRESS");
    test_mail(judge, STRANGER, "OBSERVE alpha\nSET ALL PRESS");
    send_press(judge, "PRESS TO G");
    assert_readers(judge, "GMO");
    assert_lacks(test_sent_to(judge, STRANGER), "France");
    send_press(judge, "PRESS TO M");
    assert_readers(judge, "M");
    test_master(judge, "SET NORMAL PRESS\nSET NO WATCH ALL PRESS");
    send_press(judge, "PRESS TO G");
    assert_readers(judge, "G");
}

static void test_must_order(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET MUST ORDER");
    assert_refused(judge, "PRESS TO G", "complete orders");
    test_player(judge, FRANCE, "PRESS TO G\n" WORDS "\nENDPRESS\nA par H; A mar H; F bre H");
    assert_readers(judge, "G");
}

static void test_lateness(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET NO LATE PRESS");
    test_wait_until(judge, "2027-01-12T00:00:00Z");
    assert_refused(judge, "PRESS TO G", "You are late");
    test_player(judge, FRANCE, "A par H; A mar H; F bre H\nPRESS TO G\n" WORDS);
    assert_readers(judge, "G");
    test_master(judge, "SET NO GRACE PRESS");
    assert_refused(judge, "PRESS TO G", "while a player is late");
}

static void test_minor_press(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET NO MINOR PRESS");
    test_player(judge, FRANCE, "A mar - spa");
    test_master(judge, "PROCESS");
    test_master(judge, "PROCESS");
    assert_refused(judge, "BROADCAST", "during retreats and adjustments");
}

static void test_postal_press(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET POSTAL PRESS");
    send_press(judge, "POSTAL PRESS");
    assert_readers(judge, "");
    test_player(judge, FRANCE, "RESIGN");
    test_master(judge, "PROCESS");
    assert_readers(judge, "AEGIRTMO");
    test_master(judge, "PROCESS");
    assert_readers(judge, "");
}

static void test_own_press(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET GREY");
    send_press(judge, "PRESS TO G");
    test_player(judge, GERMANY, "PRESS TO I\nsecond");
    const char *all = test_player(judge, GERMANY, "MY PRESS");
    assert_has(all, "Message to Germany in 'alpha':\n\n" WORDS);
    assert_has(all, "=== Sent in S1901M");
    assert_lacks(all, "France");
    assert_lacks(test_player(judge, GERMANY, "MY PRESS 1"), WORDS);
    assert_says(test_player(judge, GERMANY, "MY PRESS lately"), "Give the number");
    test_player(judge, GERMANY, "RESIGN");
    assert_says(test_mail(judge, "new@player.example", "SIGNON Galpha mine\nMY PRESS"), "no press");
}

static void test_before_the_deal(void)
{
    g_autoptr(TestJudge) judge = test_judge_forming(NULL);
    const char *reply = test_mail(
        judge, FRANCE, "SIGNON ?alpha secret\nPRESS TO G\nno\nENDPRESS\nBROADCAST\n" WORDS);
    assert_says(reply, "not been dealt");
    assert_readers(judge, "M");
}

static const SentMail *germanys_copy(TestJudge *judge, const char *command)
{
    send_press(judge, command);
    return test_find(judge, GERMANY, "alpha");
}

static void test_reply_goes_to_the_writer_alone(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const SentMail *press = germanys_copy(judge, "BROADCAST");
    test_reply(judge, press, GERMANY, "Watch your back\nCreate a diversion\nA mun - ruh\n> " WORDS);
    const SentMail *answer = test_find(judge, FRANCE, "Press from G to F");
    assert_has(answer->text, "Watch your back\nCreate a diversion\nA mun - ruh\n\n-- ");
    g_assert_cmpuint(judge->mails->len, ==, 2);
    g_assert_cmpstr(test_pending(judge), ==, "");
    const char *thread = strstr(press->headers, "In-Reply-To:");
    g_autofree char *thread_line = g_strndup(thread, strcspn(thread, "\n"));
    assert_has(answer->headers, thread_line);

    test_reply(judge, press, GERMANY, "SIGNON Galpha secret\nA mun - ruh");
    g_assert_cmpstr(test_pending(judge), ==, "Germany: A mun - ruh\n");
    test_reply(judge, press, ITALY, "forwarded to me");
    g_assert_cmpstr(test_sent_to(judge, FRANCE), ==, "");
}

static void test_mistaken_replies_are_not_sent(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const SentMail *press = germanys_copy(judge, "PRESS TO G");
    assert_says(test_reply(judge, press, GERMANY, "A mun - bur, A ber - par\nSET WAIT\nSIGNOFF"),
                "This looks like orders");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    g_assert_cmpstr(test_pending(judge), ==, "");
    assert_says(test_reply(judge, press, GERMANY, "PRESS TO E\nStab France"), "naming its readers");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    test_reply(judge, press, GERMANY, "A par - pic");
    assert_has(test_sent_to(judge, FRANCE), "A par - pic");
    test_player(judge, FRANCE, "RESIGN");
    test_mail(judge, "new@player.example", "SIGNON Falpha mine");
    assert_says(test_reply(judge, press, GERMANY, "Agreed"), "has left");
    g_assert_cmpuint(judge->mails->len, ==, 1);
}

static void test_typos_do_not_turn_orders_into_an_answer(gconstpointer started)
{
    static const char *const cases[][2] = {
        {"A mun - bur\nF kie - holand", "This looks like orders"},
        {"A mun - bur, A ber suports F kie", "This looks like orders"},
        {"SIGON Galpha secret\nA mun - bur", "mistyped sign-on"},
        {"Hi,\nSign in Galpha secret\nA mun - bur", "mistyped sign-on"},
        {"LOGON alpha secret", "mistyped sign-on"},
        {"SIGNONGalpha secret\nA mun - bur", "mistyped sign-on"},
        {"Galpha secret\nA mun - bur", "mistyped sign-on"},
    };
    static const char *const talk[] = {"A mun - bur\nMunich is lovely", "Munich to holand",
                                       "Alpha rules", "I like alpha best", "Signs are good"};
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const SentMail *press = germanys_copy(judge, "PRESS TO G");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *reply = test_reply(judge, press, GERMANY, cases[i][0]);
        assert_says(reply, cases[i][1]);
        assert_lacks(reply, "secret");
        g_assert_cmpuint(judge->mails->len, ==, 1);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(talk); i++) {
        test_reply(judge, press, GERMANY, talk[i]);
        assert_has(test_sent_to(judge, FRANCE), talk[i]);
    }
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_orders_below_an_answer_are_not_lost_in_silence(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const SentMail *press = germanys_copy(judge, "PRESS TO G");
    const char *reply = test_reply(judge, press, GERMANY, "Agreed\nENDPRESS\nA mun - bur");
    assert_has(reply, "[Error Flag]");
    assert_says(reply, "below ENDPRESS was not read");
    assert_has(test_sent_to(judge, FRANCE), "Agreed");
    assert_lacks(test_sent_to(judge, FRANCE), "mun - bur");
    assert_lacks(test_reply(judge, press, GERMANY, "Yes\nENDPRESS\nSIGNOFF"), "[Error Flag]");
    assert_says(test_reply(judge, press, GERMANY, "That suits me\nENDPRES\nA mun - bur"),
                "mistyped");
    g_assert_cmpstr(test_sent_to(judge, FRANCE), ==, "");
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_grey_writer_stays_hidden(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET WHITE/GREY");
    const SentMail *press = germanys_copy(judge, "PRESS GREY TO G");
    assert_lacks(test_reply(judge, press, GERMANY, "Who is this?"), "France");
    const SentMail *answer = test_find(judge, FRANCE, "Press from G to F");
    test_reply(judge, answer, FRANCE, "A friend");
    assert_has(test_sent_to(judge, GERMANY), "Message to Germany in 'alpha':\n\nA friend");
    assert_lacks(test_player(judge, GERMANY, "MY PRESS"), "France");
    test_master(judge, "SET WHITE");
    assert_says(test_reply(judge, answer, FRANCE, "Again"), "would show that you wrote");
    g_assert_cmpstr(test_sent_to(judge, GERMANY), ==, "");
}

static void test_observing_does_not_let_in_one_who_is_left_out(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, TURKEY, "OBSERVE alpha");
    test_player(judge, FRANCE, "PRESS TO ALL BUT T\ngang up\nENDPRESS");
    assert_has(test_sent_to(judge, ITALY), "gang up");
    g_assert_cmpstr(test_sent_to(judge, TURKEY), ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    test_mail(started, STRANGER, "OBSERVE alpha\nSET TEXT");
    g_test_add_data_func("/press/readers", started, test_readers);
    g_test_add_data_func("/press/bad-options", started, test_bad_options);
    g_test_add_data_func("/press/as-written", started, test_text_arrives_as_written);
    g_test_add_data_func("/press/colors", started, test_colors);
    g_test_add_data_func("/press/fakes", started, test_fakes);
    g_test_add_data_func("/press/observers", started, test_observers);
    g_test_add_data_func("/press/all-press", started, test_all_press);
    g_test_add_data_func("/press/must-order", started, test_must_order);
    g_test_add_data_func("/press/lateness", started, test_lateness);
    g_test_add_func("/press/minor", test_minor_press);
    g_test_add_data_func("/press/postal", started, test_postal_press);
    g_test_add_data_func("/press/own", started, test_own_press);
    g_test_add_func("/press/forming", test_before_the_deal);
    g_test_add_data_func("/press/reply", started, test_reply_goes_to_the_writer_alone);
    g_test_add_data_func("/press/mistaken-reply", started, test_mistaken_replies_are_not_sent);
    g_test_add_data_func("/press/mistyped-reply", started,
                         test_typos_do_not_turn_orders_into_an_answer);
    g_test_add_data_func("/press/below-reply", started,
                         test_orders_below_an_answer_are_not_lost_in_silence);
    g_test_add_data_func("/press/grey-reply", started, test_grey_writer_stays_hidden);
    g_test_add_data_func("/press/all-but", started,
                         test_observing_does_not_let_in_one_who_is_left_out);
    return g_test_run();
}
