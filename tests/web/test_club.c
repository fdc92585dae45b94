/* The club on the site. */
#include "tests/support/club.h"
#include "tests/support/visitor.h"

static TestJudge *finished_cup(void)
{
    TestJudge *judge = test_cup("france_austria\nSET ROUNDS 2", 2);
    g_autofree char *path = g_build_filename(judge->home, "judge.conf", NULL);
    g_autofree char *config = NULL;
    g_assert_true(g_file_get_contents(path, &config, NULL, NULL));
    g_free(scratch_write(judge->home, "judge.conf",
                         test_keep(judge, g_strconcat(config, TEST_SITE_CONFIG, NULL))));
    test_direct(judge, "cup", "START");
    const char *winner = test_holder(judge, "cup1a", "France");
    test_mail(judge, winner, "REGISTER\nName: <b>Ann\nEND");
    test_direct(judge, "cup1a", "PROCESS\nPROCESS\nPROCESS\nPROCESS\nDECLARE WINNER F");
    test_mail(judge, winner, "SIGNON Fcup1a secret\nEOG\nAsk <i>ann@club.example");
    test_run(judge, "zine");
    return judge;
}

static void look_for_slips(const char *target G_GNUC_UNUSED, const char *text,
                           void *data G_GNUC_UNUSED)
{
    g_assert_false(g_regex_match_simple("@club\\.example|<b>Ann|<i>ann", text, 0, 0));
}

static void test_what_a_stranger_reads(void)
{
    g_autoptr(TestJudge) judge = finished_cup();
    g_autoptr(Visitor) stranger = visitor_new(judge, NULL);
    assert_says(visitor_read(stranger, "/club"), "Round 1 of 2 is over");
    assert_says(visitor_read(stranger, "/tournaments/cup"), "<td>&lt;b&gt;Ann</td>");
    assert_says(visitor_read(stranger, "/games/cup1a/about"), "The players look back");
    assert_says(visitor_read(stranger, "/zine/1"), "src=\"/zine/1/1.png\"");
    assert_says(visitor_read(stranger, "/ladder"), "116.00");
    static const char *const parts[] = {"/club", "/tournaments/cup", "/ladder", "/zine",
                                        "/games/cup1a/about"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_assert_cmpint(visitor_crawl(stranger, parts[i], false, look_for_slips, NULL), >, 0);
    g_assert_cmpint(visitor_ask(stranger, "GET", "/zine/1/1.png", NULL), ==, 200);
    assert_says(visitor_read(stranger, "/people/2"), "cup1a");

    /* The first person is the director, who has played no game. */
    static const char *const missing[] = {"/people/1",     "/people/me", "/zine/2",
                                          "/zine/1/2.png", "/zine/0",    "/tournaments/cup1a"};
    for (size_t i = 0; i < G_N_ELEMENTS(missing); i++)
        g_assert_cmpint(visitor_ask(stranger, "GET", missing[i], NULL), ==, 404);
}

static void test_entering_directing_and_subscribing(void)
{
    g_autoptr(TestJudge) judge = finished_cup();
    g_autoptr(Visitor) newcomer = visitor_new(judge, STRANGER);
    assert_says(visitor_read(newcomer, "/games/cup"), "Enter this tournament");
    g_assert_cmpint(visitor_post(newcomer, "/games/cup/join", NULL), <, 400);
    g_assert_cmpint(visitor_post(newcomer, "/subscription", NULL), ==, 303);
    assert_says(visitor_read(newcomer, "/zine"), "Unsubscribe");

    g_autoptr(Visitor) director = visitor_new(judge, MASTER);
    visitor_post(director, "/games/cup/commands", "master", "yes", "command", "START", NULL);
    assert_says(director->text, "3 players leave one short");
    test_run(judge, "zine");
    g_assert_null(strstr(test_find(judge, STRANGER, "no. 2")->text, "Did you ask"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/club-pages/stranger", test_what_a_stranger_reads);
    g_test_add_func("/club-pages/signed-in", test_entering_directing_and_subscribing);
    return g_test_run();
}
