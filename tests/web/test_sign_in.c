/* Links, sessions, and the checks that every request to the site gets. */
#include <string.h>

#include "judge/web/limits.h"
#include "judge/web/shelf.h"
#include "tests/support/inside.h"
#include "tests/support/visitor.h"

static char *path_in(const char *text)
{
    const char *path = strstr(text, TEST_SITE "/signin/");
    g_assert_nonnull(path);
    path += strlen(TEST_SITE);
    return g_strndup(path, strcspn(path, "\n"));
}

static char *mailed_link(Visitor *visitor, const char *address, const char *then)
{
    g_assert_cmpint(visitor_post(visitor, "/signin", "address", address, "then", then, NULL), ==,
                    303);
    g_autofree char *mail = visitor_take_mail(visitor);
    return *mail ? path_in(mail) : NULL;
}

static bool is_signed_in(Visitor *visitor)
{
    return visitor_ask(visitor, "GET", "/settings", NULL) == 200;
}

static void test_a_link_works_once_and_when_pressed(void)
{
    g_autoptr(TestJudge) home = test_judge_new(NULL);
    g_autoptr(Visitor) first = visitor_new(home, NULL);
    g_autoptr(Visitor) second = visitor_new(home, NULL);
    g_autofree char *link = mailed_link(first, " Ann <ANN@Player.example> ", "/new");
    assert_has(visitor_read(first, link), "ann@");
    g_assert_false(is_signed_in(first));
    g_assert_cmpint(visitor_post(first, link, NULL), ==, 303);
    g_assert_cmpstr(first->last->location, ==, "/new");
    assert_has(first->last->cookie, "; HttpOnly; SameSite=Lax");
    assert_lacks(first->last->cookie, "Secure");
    g_assert_true(is_signed_in(first));
    g_assert_cmpint(visitor_post(second, link, NULL), ==, 401);

    /* Nor is a session's secret a link. */
    g_autofree char *disguised = g_strconcat("/signin/", first->session, NULL);
    g_assert_cmpint(visitor_post(second, disguised, NULL), ==, 401);
}

static void test_a_link_lasts_an_hour_and_leads_only_here(void)
{
    g_autoptr(TestJudge) home = test_judge_new(NULL);
    g_autoptr(Visitor) visitor = visitor_new(home, NULL);
    g_autofree char *late = mailed_link(visitor, FRANCE, "");
    inside_set_clock(home->now + HOUR);
    g_assert_cmpint(visitor_post(visitor, late, NULL), ==, 401);
    const char *elsewhere[] = {"//other.example", "https://other.example", "/\\other",
                               "/a\r\nb: c"};
    for (size_t i = 0; i < G_N_ELEMENTS(elsewhere); i++) {
        g_autofree char *link = mailed_link(visitor, FRANCE, elsewhere[i]);
        visitor_post(visitor, link, NULL);
        g_assert_cmpstr(visitor->last->location, ==, "/");
    }
}

static void test_links_are_bounded(void)
{
    g_autoptr(TestJudge) home = test_judge_new(NULL);
    test_run(home, "block " STRANGER);
    g_autoptr(Visitor) visitor = visitor_new(home, NULL);
    visitor->judge->config->mails_per_hour = 200;
    const char *asked[] = {FRANCE, FRANCE, FRANCE, FRANCE, STRANGER, "no-reply@x.example"};
    for (size_t i = 0; i < G_N_ELEMENTS(asked); i++) {
        g_autofree char *link = mailed_link(visitor, asked[i], "");
        g_assert_cmpint(link != NULL, ==, i < 3);
    }
    for (int i = G_N_ELEMENTS(asked); i < WEB_LINKS_AN_HOUR; i++)
        g_free(mailed_link(visitor, ITALY, ""));
    g_assert_cmpint(visitor_post(visitor, "/signin", "address", RUSSIA, NULL), ==, 429);
    g_assert_cmpint(visitor_post(visitor, "/signin", "address", "nobody", NULL), ==, 422);
    assert_has(visitor->text, "not a mail address");
}

static void test_signing_out(void)
{
    g_autoptr(TestJudge) home = test_judge_new(NULL);
    g_autoptr(Visitor) phone = visitor_new(home, FRANCE);
    g_autoptr(Visitor) desk = visitor_new(home, FRANCE);
    g_autoptr(Visitor) third = visitor_new(home, FRANCE);
    g_autoptr(Visitor) other = visitor_new(home, ITALY);
    char *kept = g_strdup(phone->session);
    visitor_post(phone, "/signout", NULL);
    g_free(phone->session);
    phone->session = kept;
    g_assert_false(is_signed_in(phone));
    g_assert_true(is_signed_in(desk));
    visitor_post(third, "/signout", "everywhere", "yes", NULL);
    g_assert_false(is_signed_in(desk));
    g_assert_true(is_signed_in(other));
    test_run(home, "block " ITALY);
    g_assert_false(is_signed_in(other));
}

static void test_judge_link(void)
{
    g_autoptr(TestJudge) plain = test_judge_new(NULL);
    g_autoptr(Run) refused = test_try(plain, NULL, "link " FRANCE);
    g_assert_cmpint(refused->status, ==, 78);
    assert_has(refused->err, "[web]");

    g_autoptr(TestJudge) home =
        test_judge_new("[web]\nlisten=127.0.0.1:1\nurl=HTTPS://Judge.example:443/\n");
    const char *link = test_run(home, "link " FRANCE);
    g_assert_true(g_str_has_prefix(link, "https://judge.example/signin/"));
    g_autofree char *path = g_strchomp(g_strdup(strstr(link, "/signin/")));
    g_autoptr(Visitor) visitor = visitor_new(home, NULL);
    visitor->origin = "https://judge.example";
    g_assert_cmpint(visitor_post(visitor, path, NULL), ==, 303);
    assert_has(visitor->last->cookie, "; Secure");
    g_autoptr(Run) missing = test_try(home, NULL, "link " FRANCE " oak");
    g_assert_cmpint(missing->status, ==, 66);
}

static void test_bad_requests_get_a_clear_page(void)
{
    static const struct {
        const char *method, *target, *body;
        int status;
    } cases[] = {
        {"GET", "/games/oak", NULL, 404},
        {"GET", "/games/../judge.db", NULL, 404},
        {"GET", "/<b>", NULL, 404},
        {"GET", "/assets/1/judge.db", NULL, 404},
        {"GET", "/lists/secret", NULL, 404},
        {"DELETE", "/", NULL, 405},
        {"GET", "/signout", NULL, 405},
        {"GET", "/?a=%zz", NULL, 400},
        {"POST", "/signin", "address=a%00", 400},
        {"POST", "/new", "words=GOPS", 401},
    };
    g_autoptr(TestJudge) home = test_judge_new(NULL);
    g_autoptr(Visitor) visitor = visitor_new(home, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_cmpint(visitor_ask(visitor, cases[i].method, cases[i].target, cases[i].body), ==,
                        cases[i].status);
        assert_has(visitor->text, "id=\"problem\"");
        assert_lacks(visitor->text, "/<b>");
    }
    visitor->origin = "null";
    g_assert_cmpint(visitor_post(visitor, "/signin", "address", FRANCE, NULL), ==, 403);
    assert_has(visitor->text, TEST_SITE);
}

static void test_requests_are_limited_by_the_minute(void)
{
    g_autoptr(TestJudge) home = test_judge_new(NULL);
    g_autoptr(Visitor) visitor = visitor_new(home, NULL);
    visitor->judge->config->mails_per_hour = 200;
    for (int i = 0; i < WEB_REQUESTS_A_MINUTE; i++)
        visitor_read(visitor, "/signin");
    g_assert_cmpint(visitor_ask(visitor, "GET", "/", NULL), ==, 429);
    inside_set_clock(home->now + MINUTE);
    visitor_read(visitor, "/");
}

static GBytes *make_ten_bytes(void *count)
{
    ++*(int *)count;
    return g_bytes_new("0123456789", 10);
}

static void test_the_shelf_keeps_what_is_used(void)
{
    Shelf *shelf = shelf_new(25);
    int made = 0;
    for (const char *key = "abacab"; *key; key++)
        g_bytes_unref(shelf_get(shelf, (char[]){*key, '\0'}, make_ten_bytes, &made));
    g_assert_cmpint(made, ==, 4);
    shelf_free(shelf);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/web/link-works-once", test_a_link_works_once_and_when_pressed);
    g_test_add_func("/web/link-lasts-an-hour", test_a_link_lasts_an_hour_and_leads_only_here);
    g_test_add_func("/web/links-are-bounded", test_links_are_bounded);
    g_test_add_func("/web/signing-out", test_signing_out);
    g_test_add_func("/web/judge-link", test_judge_link);
    g_test_add_func("/web/bad-requests", test_bad_requests_get_a_clear_page);
    g_test_add_func("/web/rate", test_requests_are_limited_by_the_minute);
    g_test_add_func("/web/shelf", test_the_shelf_keeps_what_is_used);
    return g_test_run();
}
