/* What goes first, what waits, and what is bundled. */
#include "tests/support/provider.h"

static void broadcast(TestJudge *judge, int number)
{
    g_autofree char *text = g_strdup_printf("BROADCAST\nword%02d\nENDPRESS", number);
    test_player(judge, FRANCE, text);
}

static void test_backlog_goes_in_order_of_need(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, STRANGER, "SET TEXT\nOBSERVE alpha");
    g_autoptr(FakeServer) server = fake_smtp_new();
    fake_server_on(server, ".", "554 5.2.2 mailbox full\n");
    test_send_through(judge, server, "");
    broadcast(judge, 1);
    test_master(judge, "PROCESS");
    test_send_through(judge, NULL, "");
    test_wait(judge, 0.1);
    g_autoptr(GString) order = g_string_new(NULL);
    for (guint i = 0; i < judge->mails->len; i++) {
        const SentMail *mail = judge->mails->pdata[i];
        g_string_append_c(order, g_str_equal(mail->to, STRANGER)    ? 'o'
                                 : strstr(mail->subject, "Results") ? 'r'
                                 : strstr(mail->subject, "Re:")     ? 'c'
                                                                    : 'p');
    }
    g_assert_cmpstr(order->str, ==, "rrrrrrrrccppppppppoo");
}

static void test_mail_that_is_never_taken_blocks_no_other(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autoptr(FakeServer) server = fake_smtp_new();
    fake_server_on(server, "RCPT", "550 5.7.1 Not by our policy\n");
    test_send_through(judge, server, "");
    test_master(judge, "PROCESS");
    fake_server_on(server, "RCPT TO:<stranger@", "250 OK\n");
    test_mail(judge, STRANGER, "VERSION");
    for (int hour = 0; hour < 10; hour++)
        test_wait(judge, 1);
    const char *queue = test_run(judge, "queue");
    assert_lacks(queue, STRANGER);
    g_assert_cmpint(count_of(queue, "S1901M Results"), ==, 8);
}

static void test_quota_is_kept_for_turns_and_press_is_bundled(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_send_through(judge, NULL, "daily_quota=60\n");
    guint sent = 0;
    g_autoptr(GString) read = g_string_new(NULL);
    for (int i = 0; i < 20; i++) {
        broadcast(judge, i);
        assert_says(test_sent_to(judge, FRANCE), "This was sent");
        sent += judge->mails->len;
        g_string_append(read, test_sent_to(judge, ITALY));
    }
    test_master(judge, "PROCESS");
    g_assert_cmpint(test_count(judge, NULL, "Results"), ==, 8);
    sent += judge->mails->len;
    test_wait(judge, 23);
    g_assert_cmpuint(sent + judge->mails->len, <=, 60);
    g_string_append(read, test_sent_to(judge, ITALY));

    test_wait(judge, 3);
    g_string_append(read, test_sent_to(judge, ITALY));
    g_assert_cmpint(count_of(read->str, "word"), ==, 20);
    g_assert_true(strstr(read->str, "word18") < strstr(read->str, "word19"));
    assert_has(test_run(judge, "queue"), "No mail");
}

static void test_reply_to_a_bundle_is_neither_press_nor_orders(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_send_through(judge, NULL, "daily_quota=8\n");
    test_player(judge, FRANCE, "PRESS TO I\none\nENDPRESS\nPRESS TO I\ntwo\nENDPRESS");
    const SentMail *bundle = test_find(judge, ITALY, "TEST:alpha - S1901M 2 Messages");
    assert_has(bundle->text, "\ntwo\n");
    assert_lacks(bundle->text, "is press to its writer");
    test_reply(judge, bundle, ITALY, "A ven - tri");
    g_assert_cmpstr(test_sent_to(judge, FRANCE), ==, "");
    assert_lacks(test_pending(judge), "ven");
}

static void test_news_comes_once_a_day(void)
{
    g_autoptr(TestJudge) judge = test_judge_forming(NULL);
    test_mail(judge, FRANCE, "SIGNON ?alpha secret");
    test_find(judge, MASTER, "New Player Signon");
    test_mail(judge, ITALY, "SIGNON ?alpha secret");
    test_find(judge, FRANCE, "New Player Signon");
    g_assert_cmpstr(test_sent_to(judge, MASTER), ==, "");
    test_mail(judge, STRANGER, "OBSERVE alpha");
    test_wait(judge, 23.9);
    g_assert_cmpuint(judge->mails->len, ==, 0);
    test_run(judge, "check");
    test_wait(judge, 0.1);
    const char *news = test_find(judge, MASTER, "2 Messages")->text;
    assert_has(news, ITALY);
    assert_has(news, "is now watching");
    test_mail(judge, RUSSIA, "SIGNON ?alpha secret");
    g_assert_cmpstr(test_sent_to(judge, MASTER), ==, "");

    test_master(judge, "FORCE BEGIN");
    test_wait(judge, 48);
    g_assert_cmpint(test_count(judge, NULL, "Signon"), ==, 0);
}

/* Over six days, with the master hearing of the day's arrivals on each. */
static void test_chaos_fills_in_few_mails(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    test_mail(judge, MASTER, "SET TEXT\nCREATE ?alpha chief chaos");
    guint sent = judge->mails->len;
    for (int i = 0; i < 34; i++) {
        g_autofree char *address = g_strdup_printf("p%d@player.example", i);
        judge->now += 4 * HOUR;
        test_mail(judge, address, "SET TEXT\nSIGNON ?alpha secret");
        sent += judge->mails->len;
    }
    g_assert_cmpstr(test_status(judge, "state"), ==, "running");
    assert_has(test_run(judge, "queue"), "No mail");
    g_assert_cmpuint(sent, ==, 1 + 34 + 6 + 35);
}

static void test_conversation_keeps_its_subject(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, GERMANY, "PRESS TO F\nBelgium?");
    const SentMail *first = test_find(judge, FRANCE, "S1901M Press from G to F");
    test_master(judge, "PROCESS");
    test_reply(judge, first, FRANCE, "Yours.");
    test_reply(judge, test_find(judge, GERMANY, "Press from F to G"), GERMANY, "Thanks.");
    g_assert_cmpstr(test_find(judge, FRANCE, "Press")->subject, ==, first->subject);
    test_player(judge, GERMANY, "PRESS TO F\nAnd Holland?");
    test_find(judge, FRANCE, "F1901M Press from G to F");
}

static void test_reader_chooses_how_much_mail(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_player(judge, ITALY, "SET MAIL some"), "[Error Flag]");
    assert_says(test_mail(judge, RUSSIA, "SET MAIL LEAST"), "send this as a reply");
    assert_says(test_player(judge, ITALY, "SET MAIL LESS"), "send this as a reply");
    test_reply(judge, test_find(judge, ITALY, ""), ITALY, "set mail less");
    test_player(judge, RUSSIA, "");
    test_reply(judge, test_find(judge, RUSSIA, ""), RUSSIA, "SET MAIL LEAST");
    test_player(judge, FRANCE, "BROADCAST\nhello");
    g_assert_cmpint(test_count(judge, ITALY, "") + test_count(judge, RUSSIA, ""), ==, 0);
    assert_has(test_player(judge, ITALY, "MY PRESS"), "hello");
    test_master(judge, "PROCESS");
    test_find(judge, ITALY, "Results");
    g_assert_cmpint(test_count(judge, RUSSIA, ""), ==, 0);
    test_wait_until(judge, test_status(judge, "deadline"));
    test_find(judge, RUSSIA, "You are late");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/budget/order", started, test_backlog_goes_in_order_of_need);
    g_test_add_data_func("/budget/never-taken", started,
                         test_mail_that_is_never_taken_blocks_no_other);
    g_test_add_data_func("/budget/quota", started,
                         test_quota_is_kept_for_turns_and_press_is_bundled);
    g_test_add_data_func("/budget/bundle", started,
                         test_reply_to_a_bundle_is_neither_press_nor_orders);
    g_test_add_func("/budget/news", test_news_comes_once_a_day);
    g_test_add_func("/budget/chaos", test_chaos_fills_in_few_mails);
    g_test_add_data_func("/budget/thread", started, test_conversation_keeps_its_subject);
    g_test_add_data_func("/budget/appetite", started, test_reader_chooses_how_much_mail);
    return g_test_run();
}
