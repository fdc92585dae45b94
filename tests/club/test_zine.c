/* The zine, its letters and its back issues, and the archive's first page. */
#include "tests/support/club.h"

#define KEEPER "keeper@judge.example"
#define READER "reader@elsewhere.example"

/* The line that a mail asks to have sent back. */
static const char *line_in(TestJudge *judge, const char *text, const char *keywords)
{
    g_autofree char *pattern = g_strconcat(keywords, " [0-9a-f]{12,}", NULL);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_assert_true(g_regex_match(regex, text, 0, &match));
    return test_keep(judge, g_match_info_fetch(match, 0));
}

static const char *next_issue(TestJudge *judge)
{
    test_run(judge, "zine");
    return test_sent_to(judge, READER);
}

static void test_an_issue_tells_what_is_new(void)
{
    g_autoptr(TestJudge) judge = test_judge_started(NULL);
    test_mail(judge, READER, "SUBSCRIBE\nSET TEXT");
    test_player(judge, FRANCE, "A mar - spa\nBROADCAST\nOld news.");
    assert_says(next_issue(judge), "The game has begun");
    test_player(judge, FRANCE, "PRESS TO G\nA secret.\nENDPRESS\nBROADCAST\nAsk me@home.example");
    test_master(judge, "PROCESS\nPROCESS");
    test_player(judge, ITALY, "RESIGN");
    const char *issue = next_issue(judge);
    assert_says(issue, "Played since the last issue: S1901M to F1901M");
    assert_says(issue, "France 4 (+1), taking Spain");
    assert_says(issue, "needs a replacement for Italy in F1901B");
    assert_says(issue, "Ask me@…");
    g_assert_false(g_regex_match_simple("Old news|A secret|player\\.example", issue, 0, 0));
    g_assert_cmpstr(test_find(judge, READER, "no. 2")->types, ==, "text/plain");

    test_master(judge, "DECLARE WINNER F");
    assert_says(next_issue(judge), "France (france): 4, scoring 100");
    test_wait(judge, 1);
    next_issue(judge);
    test_player(judge, FRANCE, "EOG\nSpain was the key.");
    issue = next_issue(judge);
    assert_says(issue, "France looks back: Spain was the key.");
    g_assert_null(strstr(issue, "scoring 100"));
    g_assert_null(strstr(next_issue(judge), "alpha"));
}

static void test_it_comes_by_itself_only_with_news(void)
{
    g_autoptr(TestJudge) judge = test_judge_new("[zine]\ndays=2\ntitle=The Trumpet\n");
    test_mail(judge, READER, "SUBSCRIBE");
    test_mail(judge, MASTER, "CREATE ?secret chief\nSET NO LIST");
    test_wait(judge, 50);
    g_assert_cmpstr(test_sent_to(judge, READER), ==, "");
    test_mail(judge, MASTER, "CREATE ?oak chief");
    test_wait(judge, 40);
    const SentMail *issue = test_find(judge, READER, "The Trumpet, no. 1");
    assert_says(issue->text, "oak (Standard, 71 hours a move) needs 7 more to start");
    assert_says(issue->headers, "body=UNSUBSCRIBE");
    test_wait(judge, 100);
    g_assert_cmpstr(test_sent_to(judge, READER), ==, "");
}

static void test_a_silent_subscriber_is_bounded(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    const char *code = line_in(judge, test_mail(judge, READER, "SUBSCRIBE"), "SUBSCRIBE");
    for (int issue = 0; issue < 12; issue++)
        assert_says(next_issue(judge), code);
    test_mail(judge, READER, "UNSUBSCRIBE\nSUBSCRIBE");
    assert_says(test_mail(judge, READER, "SUBSCRIBE 0123456789ab"), "not this address's code");
    g_assert_cmpstr(next_issue(judge), ==, "");
    test_mail(judge, READER, code);
    assert_says(next_issue(judge), "No. 14");
    test_deliver(judge, READER,
                 "From: " READER
                 "\nSubject: unsubscribe the-zine\n\nThis was sent by my mailer.\n");
    g_assert_cmpstr(next_issue(judge), ==, "");
}

static void test_letters_need_their_writer_and_the_keeper(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    test_mail(judge, READER, "SUBSCRIBE");
    const char *sign =
        line_in(judge, test_mail(judge, FRANCE, "LETTER\nSir, <too> many stabs."), "SIGN LETTER");
    g_assert_cmpstr(test_sent_to(judge, KEEPER), ==, "");
    g_autofree char *by_himself = g_strconcat("PRINT", sign + strlen("SIGN"), NULL);
    assert_says(test_mail(judge, FRANCE, by_himself), "No letter is waiting");
    test_mail(judge, FRANCE, sign);
    const char *print = line_in(judge, test_sent_to(judge, KEEPER), "PRINT LETTER");
    assert_says(test_run(judge, "letters"), "many stabs. 1 waiting");
    g_assert_null(strstr(next_issue(judge), "stabs"));

    test_mail(judge, KEEPER, print);
    test_mail(judge, KEEPER,
              line_in(judge, test_mail(judge, KEEPER, "LETTER\nWelcome, all."), "SIGN LETTER"));
    assert_says(test_run(judge, "zine --preview"), "Welcome, all.");
    assert_says(next_issue(judge), "FROM THE KEEPER =============== Welcome, all.");
    assert_says(test_find(judge, READER, "no. 2")->parts, "Sir, &lt;too&gt; many stabs.");
    g_assert_null(strstr(next_issue(judge), "stabs"));
}

static void test_a_column_from_a_file(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    g_autoptr(Run) held = test_try(judge, "\xef\xbb\xbfSpring is here.\r\n", "zine --hold -");
    assert_says(held->out, "next issue");
    g_autoptr(Run) sent = test_try(judge, "And so am I.\n", "zine -");
    assert_says(sent->out, "Issue 1 is out. Subscribers: 0.");
    assert_says(test_mail(judge, READER, "GET ZINE"), "No. 1, 4 Jan 2027. The keeper's column.");
    test_mail(judge, READER, "GET ZINE 1");
    assert_says(test_find(judge, READER, "no. 1")->text, "Spring is here. And so am I.");
    assert_says(test_mail(judge, READER, "GET ZINE 2"), "no such issue");
}

static void test_a_flood_of_press_still_fits(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    g_autofree char *quotes = g_strnfill(3000, '"');
    test_mail(judge, READER, "SUBSCRIBE");
    for (int game = 0; game < 2; game++) {
        g_autoptr(GString) body = g_string_new(NULL);
        g_string_printf(body, "CREATE ?g%d chief\nSET TEXT\nFORCE BEGIN\n", game);
        for (int press = 0; press < 15; press++)
            g_string_append_printf(body, "BROADCAST\nNumber %d %s\nENDPRESS\n", press, quotes);
        test_mail(judge, MASTER, body->str);
    }
    assert_says(next_issue(judge), "HISTORY g1 has the earlier broadcasts");
    const char *html = test_find(judge, READER, "no. 1")->parts;
    assert_says(html, "Number 14");
    g_assert_cmpint(strstr(html, "</html>") - html, <, 102 * 1000);
}

static char *file_in(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static void test_the_archive(void)
{
    g_autoptr(TestJudge) judge = test_judge_started(NULL);
    test_mail(judge, FRANCE, "REGISTER\nName: Zoé <i>\nEND");
    test_master(judge, "DECLARE WINNER F");
    test_player(judge, FRANCE, "EOG\nWrite to zoe@home.example <soon>");
    test_run(judge, "zine");
    g_autofree char *root = g_build_filename(judge->home, "site", NULL);
    g_autofree char *command = g_strconcat("archive alpha ", root, NULL);
    test_run(judge, command);
    g_autofree char *page = file_in(root, "alpha/index.html");
    assert_says(page, "<td>Zoé &lt;i&gt;</td>");
    assert_says(page, "Write to zoe@… &lt;soon&gt;");
    g_assert_true(strstr(page, "The story") < strstr(page, "Centers by year"));
    g_assert_null(strstr(page, "france@"));
    g_autofree char *index = file_in(root, "index.html");
    g_autofree char *issue = file_in(root, "the-zine/1.html");
    g_autofree char *map = file_in(root, "the-zine/1-1.png");
    assert_says(index, "the-zine/index.html");
    assert_says(issue, "src=\"1-1.png\"");
    g_assert_true(g_str_has_prefix(map + 1, "PNG"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/zine/news", test_an_issue_tells_what_is_new);
    g_test_add_func("/zine/interval", test_it_comes_by_itself_only_with_news);
    g_test_add_func("/zine/silent-subscriber", test_a_silent_subscriber_is_bounded);
    g_test_add_func("/zine/letters", test_letters_need_their_writer_and_the_keeper);
    g_test_add_func("/zine/column", test_a_column_from_a_file);
    g_test_add_func("/zine/size", test_a_flood_of_press_still_fits);
    g_test_add_func("/zine/archive", test_the_archive);
    return g_test_run();
}
