/* Odd senders and attachments, through the real binary. */
#include "tests/support/judge.h"

#define FILE_PART(name) "\n--b\nContent-Type: text/plain; name=" name "\n\n"

static void test_first_file_with_commands_is_read(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    const char *answer =
        test_deliver(
            judge, ITALY,
            "From: " ITALY "\nContent-Type: multipart/mixed; boundary=b\n" FILE_PART("notes.txt") "Dear diary" FILE_PART(
                "one.txt") "CREATE ?lodi chief" FILE_PART("two.txt") "CREATE ?jena chief");
    assert_says(answer, "only the first of them was read");
    assert_lacks(answer, "diary");
    assert_says(test_run(judge, "status"), "lodi");
    assert_lacks(test_run(judge, "status"), "jena");
}

static void test_sender_in_any_script_is_answered(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    test_deliver(judge, ITALY, "From: Иван <Иван@пример.example>\n\nCREATE ?lodi chief\n");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    const SentMail *answer = judge->mails->pdata[0];
    assert_says(answer->headers, "To: иван@xn--e1afmkfd.example");
}

static void test_needless_quotes_are_dropped(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    assert_says(test_deliver(judge, ITALY, "From: <\"italy\"@player.example>\n\nVERSION\n"),
                JUDGE_VERSION);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/senders/several-files", test_first_file_with_commands_is_read);
    g_test_add_func("/senders/any-script", test_sender_in_any_script_is_answered);
    g_test_add_func("/senders/quoted", test_needless_quotes_are_dropped);
    return g_test_run();
}
