/* The limits that keep one mail from costing much. */
#include "tests/support/judge.h"

/* The line so many times, each with its number at its end. */
static char *repeated(const char *line, int count)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s%d\n", line, i);
    return g_string_free(text, FALSE);
}

static void test_one_mail_runs_few_turns(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autoptr(GString) mail = g_string_new(NULL);
    for (int i = 0; i < 12; i++)
        g_string_append(mail, "PROCESS\n");
    assert_says(test_master(judge, mail->str), "only 10 turns");
    g_assert_cmpstr(test_status(judge, "phase"), ==, "S1906M");
}

static void test_long_mail_is_not_read_many_times(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autofree char *lists = repeated("MY PRESS 1", 30);
    g_autofree char *passwords = repeated("SET PASSWORD new", 3);
    g_autofree char *mail = g_strconcat(lists, passwords, NULL);
    assert_says(test_master(judge, mail), "in a mail of its own");
    assert_says(test_mail(judge, MASTER, "SIGNON Malpha new0"), "You are signed on");
}

static void test_computer_is_not_crowded_out(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autofree char *passwords = repeated("SET PASSWORD new", 16);
    g_autofree char *mail = g_strconcat("PLAY GOPS cards mine random\n", passwords, NULL);
    test_mail(judge, STRANGER, mail);
    test_wait(judge, 1);
    assert_has(test_mail(judge, STRANGER, "LIST cards"), "Commitment: ");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/cost/turns", started, test_one_mail_runs_few_turns);
    g_test_add_data_func("/cost/rereading", started, test_long_mail_is_not_read_many_times);
    g_test_add_data_func("/cost/computer", started, test_computer_is_not_crowded_out);
    return g_test_run();
}
