#include "judge/base/limits.h"
#include "tests/support/judge.h"

static void test_entries(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "DIARY\nA par - bur\nENDPRESS\nDIARY RECORD\nStab England\nsoon");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    g_assert_cmpstr(test_pending(judge), ==, "");
    const char *list = test_player(judge, FRANCE, "DIARY DELETE 1\nDIARY LIST");
    assert_says(list, "2. S1901M Mon Jan 04 2027 12:00:00 +0000 Stab England");
    assert_lacks(list, "A par - bur");
    assert_has(test_player(judge, FRANCE, "DIARY READ 2"), "Stab England\nsoon");
    assert_says(test_player(judge, FRANCE, "DIARY DELETE 1"), "no entry with that number");
    assert_says(test_player(judge, ITALY, "DIARY READ 2"), "no entry with that number");
    assert_says(test_mail(judge, ITALY, "DIARY LIST"), "[Error Flag]");
    assert_says(test_player(judge, ITALY, "DIARY"), "The entry is empty");
}

static void test_size_is_bounded(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autofree char *text = g_strnfill(LIMIT_DIARY_BYTES * 2 / 5, 'x');
    g_autofree char *entry = g_strconcat("DIARY\n", text, "\nENDPRESS\n", NULL);
    g_autofree char *entries = g_strconcat(entry, entry, entry, NULL);
    const char *reply = test_player(judge, FRANCE, entries);
    assert_says(reply, "Entry 2 is in your diary");
    assert_says(reply, "yours is full");
}

static void test_published_at_the_end(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "DIARY\nStab England");
    test_player(judge, ITALY, "DIARY\nTrust nobody");
    g_autoptr(TestJudge) secretive = test_judge_copy(judge);
    test_master(judge, "TERMINATE");
    const SentMail *diaries = test_find(judge, ENGLAND, "Diaries");
    assert_has(diaries->text, "Stab England");
    assert_has(diaries->text, "=== Italy, entry 1");
    test_master(secretive, "SET NO REVEAL\nTERMINATE");
    assert_has(test_sent_to(secretive, ENGLAND), "Terminated");
    assert_lacks(test_sent_to(secretive, ENGLAND), "Stab England");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/diary/entries", started, test_entries);
    g_test_add_data_func("/diary/bounded", started, test_size_is_bounded);
    g_test_add_data_func("/diary/published", started, test_published_at_the_end);
    return g_test_run();
}
