#include "tests/support/judge.h"

static void bounce(TestJudge *judge, const char *recipient, const char *message_id)
{
    g_autofree char *report = g_strdup_printf(
        "From: mailer-daemon@mx.example\nContent-Type: multipart/report; boundary=b\n\n"
        "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; mx.example\n\n"
        "Final-Recipient: rfc822; %s\nAction: failed\nStatus: 5.1.1\n\n"
        "--b\nContent-Type: message/rfc822\n\nMessage-ID: <%s>\n\nA par - bur\n--b--\n",
        recipient, message_id);
    test_deliver(judge, "mailer-daemon@mx.example", report);
}

static const char *id_of_mail_to_france(TestJudge *judge)
{
    test_player(judge, FRANCE, "A par - bur");
    return test_find(judge, FRANCE, "alpha")->message_id;
}

static void test_master_is_told_once(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *id = id_of_mail_to_france(judge);
    bounce(judge, FRANCE, id);
    assert_says(test_find(judge, MASTER, "Mail Bounced: France")->text, FRANCE " as France");
    assert_lacks(test_sent_to(judge, MASTER), "bur");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    bounce(judge, FRANCE, id);
    g_assert_cmpuint(judge->mails->len, ==, 0);
    bounce(judge, FRANCE, id_of_mail_to_france(judge));
    g_assert_cmpuint(judge->mails->len, ==, 1);
}

static void test_unmatched_report_does_nothing(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    bounce(judge, ITALY, id_of_mail_to_france(judge));
    g_assert_cmpuint(judge->mails->len, ==, 0);
    bounce(judge, FRANCE, "reply.0123456789abcdef0123456789abcdef.1@judge.example");
    g_assert_cmpuint(judge->mails->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/bounces/told-once", started, test_master_is_told_once);
    g_test_add_data_func("/bounces/unmatched", started, test_unmatched_report_does_nothing);
    return g_test_run();
}
