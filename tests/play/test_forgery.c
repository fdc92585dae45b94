/* A From line alone harms nobody. */
#include "judge/base/limits.h"
#include "tests/support/judge.h"

#define GUARDS "[limits]\nmails_per_hour=%d\n[receive]\ntrusted_server=mx.judge.example\n"
#define BYSTANDER "bystander@third.example"

static TestJudge *guarded(gconstpointer started, int mails_per_hour)
{
    TestJudge *judge = test_judge_copy(started);
    g_autofree char *config =
        g_strdup_printf("[judge]\naddress=judge@judge.example\n" GUARDS, mails_per_hour);
    g_free(scratch_write(judge->home, "judge.conf", config));
    return judge;
}

static const char *forge(TestJudge *judge, const char *from, const SentMail *to, const char *body)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *mail =
        g_strdup_printf("Authentication-Results: mx.judge.example; dmarc=fail\nFrom: %s\n"
                        "Message-ID: <%s@test.example>\nIn-Reply-To: <%s>\n\n%s\n",
                        from, id, to ? to->message_id : "none@test.example", body);
    return test_deliver(judge, from, mail);
}

static char *broadcasts(int count)
{
    GString *text = g_string_new(NULL);
    while (count-- > 0)
        g_string_append(text, "BROADCAST\nBuy now\nENDPRESS\n");
    return g_string_free(text, FALSE);
}

static char *confirm_line(TestJudge *judge, const char *address)
{
    const char *line = strstr(test_sent_to(judge, address), "\nCONFIRM ");
    g_assert_nonnull(line);
    return g_strndup(line + 1, strcspn(line + 1, "\r\n"));
}

static int count_sent(const TestJudge *judge, const char *address, const char *text)
{
    int count = 0;
    for (guint i = 0; i < judge->mails->len; i++) {
        const SentMail *mail = judge->mails->pdata[i];
        count += g_str_equal(mail->to, address) && strstr(mail->text, text);
    }
    return count;
}

static void test_forged_mail_uses_up_no_limits(gconstpointer started)
{
    g_autoptr(TestJudge) judge = guarded(started, 2);
    for (int mail = 0; mail <= LIMIT_WRONG_PASSWORDS; mail++) {
        forge(judge, FRANCE, NULL, "HISTORY alpha\nRESET PASSWORD Falpha\nSIGNON Falpha guess");
        g_assert_cmpint(count_sent(judge, FRANCE, "forgery"), ==, mail < LIMIT_FORGERY_NOTICES);
        g_assert_cmpuint(judge->mails->len, <=, 1);
    }
    assert_says(test_mail(judge, FRANCE, "RESET PASSWORD Falpha"), "A code has been mailed");
    assert_says(test_mail(judge, STRANGER, "SIGNON Falpha secret"), "signed on as France");
    assert_says(forge(judge, FRANCE, NULL, "SIGNON Falpha secret"), "signed on as France");
}

static void test_player_hears_of_a_lost_reply(gconstpointer started)
{
    g_autoptr(TestJudge) judge = guarded(started, 200);
    test_player(judge, FRANCE, "");
    const SentMail *answer = test_find(judge, FRANCE, "");
    for (int mail = 0; mail < LIMIT_FORGERY_NOTICES; mail++)
        forge(judge, FRANCE, NULL, "LIST");
    assert_says(forge(judge, FRANCE, answer, "A par - bur"), "nothing in it was done");
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_own_password_opens_no_other_name(gconstpointer started)
{
    g_autoptr(TestJudge) judge = guarded(started, 200);
    forge(judge, FRANCE, NULL,
          "SIGNON Ialpha secret\nREGISTER\nName: Fool\nEND\nHISTORY\nrom - nap");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    assert_says(test_sent_to(judge, ITALY), "claimed to be from " FRANCE);
    g_assert_cmpstr(test_pending(judge), ==, "Italy: A rom - nap\n");
    assert_says(test_mail(judge, STRANGER, "WHOIS " FRANCE), "no REGISTER form");
}

static void test_observers_password_counts(gconstpointer started)
{
    g_autoptr(TestJudge) judge = guarded(started, 200);
    test_mail(judge, BYSTANDER, "OBSERVE alpha peek");
    assert_says(forge(judge, BYSTANDER, NULL, "OBSERVE alpha\nRESIGN"), "nothing in it was done");
    assert_says(forge(judge, BYSTANDER, NULL, "OBSERVE alpha peek"), "signed on as Observer");
}

static void assert_forgery_is_dropped(TestJudge *judge, const char *from, const SentMail *to,
                                      const char *body)
{
    const char *before = test_run(judge, "status");
    judge->now += DAY; /* so that the notice is due again */
    assert_says(forge(judge, from, to, body), "nothing in it was done");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    g_assert_cmpstr(test_run(judge, "status"), ==, before);
}

static void test_friends_need_no_password_to_be_safe(gconstpointer started)
{
    g_autoptr(TestJudge) judge = guarded(started, 200);
    assert_forgery_is_dropped(judge, FRANCE, NULL, "PLAY DIPLOMACY WITH " BYSTANDER);
    test_mail(judge, FRANCE, "SET TEXT\nPLAY DIPLOMACY WITH " BYSTANDER);
    const SentMail *organizers = test_find(judge, FRANCE, "Re:");
    const SentMail *invitation = test_find(judge, BYSTANDER, "invited");
    assert_forgery_is_dropped(judge, BYSTANDER, invitation, "JOIN");
    assert_forgery_is_dropped(judge, BYSTANDER, invitation, "STOP");
    assert_forgery_is_dropped(judge, FRANCE, organizers, "INVITE " STRANGER "\nSTART");
    g_assert_null(strstr(test_reply(judge, invitation, STRANGER, "Yes"), "joined"));
    assert_says(test_reply(judge, invitation, BYSTANDER, "Yes"), "You have joined");

    test_reply(judge, invitation, BYSTANDER, "RESIGN");
    const SentMail *question = test_find(judge, BYSTANDER, "Re:");
    assert_forgery_is_dropped(judge, BYSTANDER, question, "YES");
    g_assert_null(strstr(test_mail(judge, BYSTANDER, "YES"), "resigned"));
    assert_says(test_reply(judge, question, BYSTANDER, "YES"), "resigned");
}

static void test_link_needs_both_addresses(gconstpointer started)
{
    g_autoptr(TestJudge) judge = guarded(started, 200);
    test_mail(judge, BYSTANDER, "REGISTER\nName: Bea\nEmail: " STRANGER "\nEND");
    g_autofree char *forgers = confirm_line(judge, STRANGER);
    g_autofree char *owners = confirm_line(judge, BYSTANDER);
    test_mail(judge, BYSTANDER, "I AM ALSO " STRANGER);
    g_autofree char *forgers_second = confirm_line(judge, STRANGER);
    assert_says(test_mail(judge, STRANGER, forgers), "has agreed");
    assert_says(test_mail(judge, BYSTANDER, forgers), "wrong, used");
    assert_says(test_mail(judge, BYSTANDER, forgers_second), "has agreed");
    assert_says(test_mail(judge, STRANGER, "WHOIS " STRANGER), "no REGISTER form");
    assert_says(test_mail(judge, BYSTANDER, owners), "as one person");
    assert_says(test_mail(judge, STRANGER, "WHOIS " STRANGER), "Bea");
}

static void test_silent_observer_gets_little(gconstpointer started)
{
    g_autoptr(TestJudge) judge = guarded(started, 200);
    g_autofree char *flood = broadcasts(LIMIT_UNASKED_MAILS + 2);
    test_mail(judge, BYSTANDER, "OBSERVE alpha mine\nSET TEXT");
    test_player(judge, FRANCE, flood);
    g_assert_cmpint(count_sent(judge, BYSTANDER, "Buy now"), <=, LIMIT_UNASKED_MAILS);
    assert_says(test_sent_to(judge, BYSTANDER), "you will get only results");

    test_mail(judge, "bystander+2@third.example", "OBSERVE alpha\nSET TEXT");
    test_mail(judge, STRANGER, "SIGNON Oalpha mine");
    g_assert_cmpstr(test_sent_to(judge, BYSTANDER), ==, "");
    test_master(judge, "BROADCAST\nBuy now\nENDPRESS\nPROCESS");
    g_assert_cmpint(count_sent(judge, BYSTANDER, "Buy now"), ==, 0);
    g_assert_cmpint(count_sent(judge, "bystander+2@third.example", "Buy now"), ==, 0);

    test_reply(judge, test_find(judge, BYSTANDER, "Results"), BYSTANDER, "LIST");
    test_player(judge, FRANCE, "BROADCAST\nBuy now");
    g_assert_cmpint(count_sent(judge, BYSTANDER, "Buy now"), ==, 1);
}

static void test_signed_on_mail_has_a_cap(gconstpointer started)
{
    g_autoptr(TestJudge) judge = guarded(started, 2);
    g_autofree char *flood = broadcasts(LIMIT_MAILINGS - 1);
    g_autofree char *more = g_strconcat(flood, "A par - bur", NULL);
    test_player(judge, FRANCE, flood);
    guint sent = judge->mails->len;
    assert_says(test_player(judge, FRANCE, more), "Orders are still taken");
    g_assert_cmpuint(sent + judge->mails->len, <=, LIMIT_CAUSED_AN_HOUR + 10);
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - bur\n");

    assert_says(test_player(judge, FRANCE, "A par - pic"), "they are not confirmed");
    g_assert_cmpstr(test_player(judge, FRANCE, "A par - gas"), ==, "");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - gas\n");

    test_player(judge, ITALY, "BROADCAST\nEnough.");
    assert_has(test_sent_to(judge, FRANCE), "Enough.");
    test_wait(judge, 1);
    test_player(judge, FRANCE, "BROADCAST\nSorry.");
    assert_has(test_sent_to(judge, ITALY), "Sorry.");
}

static void test_idle_game_ends(void)
{
    g_autoptr(TestJudge) judge = test_judge_new("[judge]\noutage_hours=1000\n");
    test_mail(judge, FRANCE, "PLAY GOPS alpha secret");
    judge->now += (LIMIT_IDLE_DAYS - 1) * DAY;
    test_mail(judge, FRANCE, "SIGNON ?alpha secret\nBID 5");
    test_run(judge, "tick");
    judge->now += (LIMIT_IDLE_DAYS - 1) * DAY;
    test_run(judge, "tick");
    g_assert_cmpstr(test_status(judge, "state"), ==, "running");
    judge->now += DAY;
    test_run(judge, "tick");
    assert_says(test_sent_to(judge, FRANCE), "no move for 30 days");
    g_assert_cmpstr(test_status(judge, "state"), !=, "running");
}

static void test_leap_of_the_clock_ends_no_game(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    test_mail(judge, FRANCE, "PLAY GOPS alpha secret");
    judge->now += 2 * LIMIT_IDLE_DAYS * DAY;
    test_run(judge, "tick");
    g_assert_cmpstr(test_status(judge, "state"), ==, "running");
}

static void test_block_covers_plus_addresses(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    test_run(judge, "block pest@x.example");
    test_run(judge, "block club+pest@x.example");
    g_assert_cmpstr(test_mail(judge, "Pest+2+3@x.example", "VERSION"), ==, "");
    g_assert_cmpuint(judge->mails->len, ==, 0);
    g_assert_cmpstr(test_mail(judge, "club+pest@x.example", "VERSION"), ==, "");
    assert_has(test_mail(judge, "club+anne@x.example", "VERSION"), "This is judge");
    assert_has(test_mail(judge, "pester@x.example", "VERSION"), "This is judge");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/forgery/uses-up-no-limits", started, test_forged_mail_uses_up_no_limits);
    g_test_add_data_func("/forgery/lost-reply", started, test_player_hears_of_a_lost_reply);
    g_test_add_data_func("/forgery/own-password", started, test_own_password_opens_no_other_name);
    g_test_add_data_func("/forgery/observers-password", started, test_observers_password_counts);
    g_test_add_data_func("/forgery/friends", started, test_friends_need_no_password_to_be_safe);
    g_test_add_data_func("/forgery/link-needs-both", started, test_link_needs_both_addresses);
    g_test_add_data_func("/forgery/silent-observer", started, test_silent_observer_gets_little);
    g_test_add_data_func("/forgery/signed-on-cap", started, test_signed_on_mail_has_a_cap);
    g_test_add_func("/forgery/idle-game-ends", test_idle_game_ends);
    g_test_add_func("/forgery/leap-ends-no-game", test_leap_of_the_clock_ends_no_game);
    g_test_add_func("/forgery/block-covers-plus", test_block_covers_plus_addresses);
    return g_test_run();
}
