#include "tests/support/visitor.h"

#include <string.h>

#include "judge/play/transaction.h"
#include "judge/web/passes.h"
#include "tests/support/inside.h"

static void open_session(Judge *judge, void *data)
{
    Visitor *visitor = data;
    g_autofree char *address = visitor->session;
    visitor->session = passes_open_session(judge, address);
}

Visitor *visitor_of(Judge *judge, const char *address)
{
    if (!judge->config->web_url)
        judge->config->web_url = g_strdup(TEST_SITE);
    Visitor *visitor = g_new(Visitor, 1);
    *visitor = (Visitor){.judge = judge,
                         .web = web_new(judge->config),
                         .origin = TEST_SITE,
                         .most_pages = G_MAXUINT,
                         .session = g_strdup(address)};
    if (address)
        g_assert_true(judge_transact(judge, open_session, visitor, NULL));
    return visitor;
}

Visitor *visitor_new(const TestJudge *home, const char *address)
{
    inside_set_clock(home->now);
    Judge *judge = judge_open(home->home, NULL);
    judge->config->computer_ms = 1;
    Visitor *visitor = visitor_of(judge, address);
    visitor->owns_judge = true;
    return visitor;
}

void visitor_free(Visitor *visitor)
{
    web_free(visitor->web);
    if (visitor->owns_judge)
        judge_close(visitor->judge);
    web_response_free(visitor->last);
    g_free(visitor->session);
    g_free(visitor->text);
    g_free(visitor);
}

int visitor_ask(Visitor *visitor, const char *method, const char *target, const char *body)
{
    WebResponse *response = web_answer(visitor->web, visitor->judge,
                                       &(WebRequest){.method = method,
                                                     .target = target,
                                                     .body = body,
                                                     .body_size = body ? strlen(body) : 0,
                                                     .accept = visitor->accept,
                                                     .origin = visitor->origin,
                                                     .session = visitor->session,
                                                     .client = "192.0.2.1"});
    web_response_free(visitor->last);
    visitor->last = response;
    g_free(visitor->text);
    visitor->text =
        g_strndup(g_bytes_get_data(response->body, NULL), g_bytes_get_size(response->body));
    if (response->cookie) {
        const char *value = strchr(response->cookie, '=') + 1;
        g_free(visitor->session);
        visitor->session = g_strndup(value, strcspn(value, ";"));
    }
    return (int)response->status;
}

int visitor_post(Visitor *visitor, const char *path, ...)
{
    g_autoptr(GString) body = g_string_new(NULL);
    va_list pairs;
    va_start(pairs, path);
    for (const char *name; (name = va_arg(pairs, const char *));) {
        g_string_append_printf(body, "%s%s=", body->len ? "&" : "", name);
        g_string_append_uri_escaped(body, va_arg(pairs, const char *), NULL, FALSE);
    }
    va_end(pairs);
    return visitor_ask(visitor, "POST", path, body->str);
}

const char *visitor_read(Visitor *visitor, const char *target)
{
    int status = visitor_ask(visitor, "GET", target, NULL);
    if (status != HTTP_OK)
        g_error("%s gave %d:\n%s", target, status, visitor->text);
    return visitor->text;
}

char *visitor_take_mail(Visitor *visitor)
{
    g_autoptr(GPtrArray) mails = inside_take_mail(visitor->judge);
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < mails->len; i++) {
        const OutboxRow *mail = mails->pdata[i];
        g_string_append_printf(all, "To: %s\n%s\n%s\n", mail->recipient, mail->subject, mail->text);
    }
    return g_string_free(all, FALSE);
}

static void add_links(GPtrArray *targets, const char *page, const char *html, bool pictures)
{
    g_autoptr(GRegex) link = g_regex_new(
        pictures ? "(?:href|src|data-last|data-shape)=\"([^\"#:]+)\"" : "href=\"([^\"#:]+)\"", 0, 0,
        NULL);
    g_autofree char *folder = g_path_get_dirname(page);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(link, html, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *found = g_match_info_fetch(match, 1);
        g_autoptr(GString) target = g_string_new(found);
        g_string_replace(target, "&amp;", "&", 0);
        if (*found != '/')
            g_string_prepend(g_string_prepend_c(target, '/'), folder);
        if (g_str_has_prefix(target->str, targets->pdata[0]) &&
            !g_ptr_array_find_with_equal_func(targets, target->str, g_str_equal, NULL))
            g_ptr_array_add(targets, g_strdup(target->str));
    }
}

int visitor_crawl(Visitor *visitor, const char *within, bool pictures,
                  void (*look)(const char *target, const char *text, void *data), void *data)
{
    g_autoptr(GPtrArray) targets = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(targets, g_strdup(within));
    for (guint i = 0; i < MIN(targets->len, visitor->most_pages); i++) {
        const char *text = visitor_read(visitor, targets->pdata[i]);
        look(targets->pdata[i], text, data);
        if (g_str_has_prefix(visitor->last->type, "text/html"))
            add_links(targets, targets->pdata[i], text, pictures);
    }
    return (int)MIN(targets->len, visitor->most_pages);
}
