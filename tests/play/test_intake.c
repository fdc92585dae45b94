#include "judge/base/limits.h"
#include "tests/support/judge.h"

#define ORDER_MAIL(headers, order)                                                                 \
    "From: " FRANCE "\n" headers "\nSIGNON Falpha secret\n" order "\n"

static TestJudge *copy_with_limit(gconstpointer started, int mails_per_hour)
{
    TestJudge *judge = test_judge_copy(started);
    g_autofree char *config = g_strdup_printf("[limits]\nmails_per_hour=%d\n", mails_per_hour);
    g_free(scratch_write(judge->home, "judge.conf", config));
    return judge;
}

static void test_repeated_mail_acts_once(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_deliver(judge, FRANCE, ORDER_MAIL("Message-ID: <1@x.example>\n", "A par - pic"));
    test_player(judge, FRANCE, "A par - gas");
    g_assert_cmpstr(
        test_deliver(judge, FRANCE, ORDER_MAIL("Message-ID: <1@x.example>\n", "A par - pic")), ==,
        "");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - gas\n");
    test_deliver(judge, FRANCE, ORDER_MAIL("Message-ID: <1@x.example>\n", "A par - bur"));
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - bur\n");
}

static void test_machines_get_no_answer(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_deliver(judge, FRANCE, ORDER_MAIL("Auto-Submitted: auto-replied\n", "A par - pic"));
    g_assert_cmpuint(judge->mails->len, ==, 0);
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_filter_defers_on_any_failure(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_free(scratch_write(judge->home, "judge.conf", "[judge]\ncolour=red\n"));
    g_autoptr(Run) filter = test_try(judge, ORDER_MAIL("", "A par - pic"), "filter");
    g_autoptr(Run) tick = test_try(judge, NULL, "tick");
    g_assert_cmpint(filter->status, ==, 75);
    g_assert_cmpint(tick->status, ==, 78);
}

static void test_busy_sender_is_told_once(gconstpointer started)
{
    g_autoptr(TestJudge) judge = copy_with_limit(started, 1);
    assert_has(test_mail(judge, FRANCE, "VERSION"), "This is judge");
    assert_has(test_mail(judge, FRANCE, "VERSION"), "too many mails");
    g_assert_cmpstr(test_mail(judge, FRANCE, "CREATE beta x"), ==, "");
    g_assert_cmpstr(test_mail(judge, FRANCE, "SIGNON Falpha guess"), ==, "");
    assert_has(test_player(judge, FRANCE, "A par - bur"), "Army Paris -> Burgundy");
    assert_lacks(test_run(judge, "status"), "beta");
    judge->now += HOUR;
    assert_has(test_mail(judge, FRANCE, "VERSION"), "This is judge");
}

static void test_guessing_is_slowed_for_strangers(gconstpointer started)
{
    g_autoptr(TestJudge) judge = copy_with_limit(started, 200);
    for (int guess = 0; guess < LIMIT_WRONG_PASSWORDS; guess++)
        assert_says(test_mail(judge, STRANGER, "SIGNON Falpha guess"), "wrong password");
    assert_says(test_mail(judge, ITALY, "SIGNON Falpha secret"), "was not tried");
    assert_says(test_player(judge, FRANCE, ""), "signed on as France");
}

static void test_third_party_is_not_flooded(gconstpointer started)
{
    g_autoptr(TestJudge) judge = copy_with_limit(started, 200);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int i = 0; i < 20; i++)
        g_string_append(lines, "I AM ALSO " STRANGER "\n");
    assert_says(test_mail(judge, FRANCE, lines->str), "all the codes that it may today");
    g_assert_cmpuint(judge->mails->len, ==, 2 * LIMIT_CONFIRMATIONS + 1);
}

static void test_long_mail_is_cut_off(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int i = 0; i < LIMIT_COMMANDS; i++)
        g_string_append(lines, "A par - pic\n");
    g_string_append(lines, "A par - bur\n");
    assert_says(test_player(judge, FRANCE, lines->str), "the limit is 2000 commands");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - pic\n");
}

static void test_every_piece_of_a_line_counts(gconstpointer started)
{
    static const char *const lines[][2] = {{"", "pxr - bxr; "}, {"SET ", "WAIT "}};
    enum { PIECES_A_LINE = 200 };
    for (size_t kind = 0; kind < G_N_ELEMENTS(lines); kind++) {
        g_autoptr(TestJudge) judge = test_judge_copy(started);
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = 0; i < LIMIT_COMMANDS; i++)
            g_string_append_printf(text, "%s%s%s", i % PIECES_A_LINE ? "" : "\n\n",
                                   i % PIECES_A_LINE ? "" : lines[kind][0], lines[kind][1]);
        g_string_append(text, "\n\nA par - bur\n");
        assert_says(test_player(judge, FRANCE, text->str), "the limit is 2000 commands");
        g_assert_cmpstr(test_pending(judge), ==, "");
    }
}

static void test_mail_subcommand_prints_the_answer(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    g_autoptr(Run) run = test_try(judge, "\xef\xbb\xbfversion\r\n", "mail --from You@Example.org");
    assert_has(run->out, "To: you@example.org\n");
    assert_has(run->out, "This is judge");
    g_autoptr(Run) nameless = test_try(judge, "version\n", "mail");
    g_assert_cmpint(nameless->status, ==, 64);
}

static void test_mail_subcommand_can_reply(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autoptr(Run) player = test_try(judge, "A par - bur\n", "mail --reply --from " FRANCE);
    assert_has(player->out, "Army Paris -> Burgundy");
    g_autoptr(Run) stranger = test_try(judge, "A par - pic\n", "mail --reply --from " STRANGER);
    g_assert_cmpint(stranger->status, ==, 66);
}

static void test_endless_junk_is_cut_off(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autoptr(GString) lines = g_string_new("A par - bur\n");
    for (int i = 0; i < 6 * LIMIT_REFUSALS; i++)
        g_string_append(lines, "junk\n");
    assert_says(test_player(judge, FRANCE, lines->str), "Too many lines of this mail");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - bur\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/intake/repeated-mail-acts-once", started, test_repeated_mail_acts_once);
    g_test_add_data_func("/intake/machines-get-no-answer", started, test_machines_get_no_answer);
    g_test_add_data_func("/intake/filter-defers-on-any", started,
                         test_filter_defers_on_any_failure);
    g_test_add_data_func("/intake/busy-sender-is-told", started, test_busy_sender_is_told_once);
    g_test_add_data_func("/intake/guessing-is-slowed-for", started,
                         test_guessing_is_slowed_for_strangers);
    g_test_add_data_func("/intake/third-party-is-not", started, test_third_party_is_not_flooded);
    g_test_add_data_func("/intake/long-mail-is-cut", started, test_long_mail_is_cut_off);
    g_test_add_data_func("/intake/every-piece-counts", started, test_every_piece_of_a_line_counts);
    g_test_add_func("/intake/mail-subcommand-prints-the", test_mail_subcommand_prints_the_answer);
    g_test_add_data_func("/intake/mail-subcommand-can-reply", started,
                         test_mail_subcommand_can_reply);
    g_test_add_data_func("/intake/endless-junk", started, test_endless_junk_is_cut_off);
    return g_test_run();
}
