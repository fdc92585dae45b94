/* The way of a request: the checks that all get, its handler, and the page that follows a POST. */
#include "judge/web/web.h"

#include <string.h>

#include "judge/play/transaction.h"
#include "judge/web/form.h"
#include "judge/web/limits.h"
#include "judge/web/passes.h"
#include "judge/web/routing.h"

#define FORM_TYPE "application/x-www-form-urlencoded"

Web *web_new(const Config *config)
{
    Web *web = g_new(Web, 1);
    *web = (Web){assets_new(config->home), shelf_new(WEB_SHELF_BYTES), throttle_new()};
    return web;
}

void web_free(Web *web)
{
    if (!web)
        return;
    assets_free(web->assets);
    shelf_free(web->shelf);
    throttle_free(web->throttle);
    g_free(web);
}

static void response_reset(WebResponse *response)
{
    g_clear_pointer(&response->body, g_bytes_unref);
    g_free(response->location);
    g_free(response->cookie);
    *response = (WebResponse){.status = HTTP_OK};
}

void web_response_free(WebResponse *response)
{
    if (response)
        response_reset(response);
    g_free(response);
}

static void visit_clear(Visit *visit)
{
    g_clear_pointer(&visit->fields, g_hash_table_unref);
    for (int i = 0; i < MOST_STARS; i++)
        g_free(visit->stars[i]);
    g_free(visit->address);
    g_free(visit->then);
    page_free(visit->notice);
    g_string_chunk_free(visit->copies);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Visit, visit_clear)

static bool is_post(const WebRequest *request)
{
    return g_str_equal(request->method, "POST");
}

static void start_again(Visit *visit)
{
    response_reset(visit->response);
    g_string_truncate(visit->notice->text, 0);
    g_clear_pointer(&visit->then, g_free);
}

static void identify(Judge *judge, void *data)
{
    Visit *visit = data;
    g_autoptr(Pass) session = passes_find(judge, PASS_SESSION, visit->request->session);
    visit->address = session ? g_steal_pointer(&session->address) : NULL;
}

typedef struct {
    Visit *visit;
    const Route *route;
    bool posts;
} Errand;

static void run_errand(Judge *judge G_GNUC_UNUSED, void *data)
{
    const Errand *errand = data;
    if (errand->posts)
        start_again(errand->visit);
    if (routing_admit(errand->visit, errand->route))
        (errand->posts ? errand->route->post : errand->route->get)(errand->visit);
}

static bool handle(Visit *visit, const Route *route, bool posts, GError **error)
{
    Errand errand = {visit, route, posts};
    visit->locked = false;
    visit->wants_lock = posts;
    if (!posts && !judge_look(visit->judge, run_errand, &errand, error))
        return false;
    visit->locked = visit->wants_lock;
    return !visit->locked || judge_transact(visit->judge, run_errand, &errand, error);
}

/* A program that asks for JSON gets the game that the POST has led to. */
static char *path_to_show(const Visit *visit)
{
    const char *games = "/games/";
    if (!visit_wants_json(visit) || !g_str_has_prefix(visit->then, games))
        return visit->notice->text->len ? g_strdup(visit->then) : NULL;
    const char *name = visit->then + strlen(games);
    return g_strdup_printf("%s%.*s.json", games, (int)strcspn(name, "/"), name);
}

/* The POST is safely stored by now, so if its page cannot be made, a redirect must do. */
static void lead_on(Visit *visit)
{
    g_autofree char *path = path_to_show(visit);
    const char *posted_to = visit->path;
    visit->path = path;
    const Route *route = path ? routing_find(visit) : NULL;
    if (!route || !route->get || !handle(visit, route, false, NULL)) {
        visit->response->status = HTTP_SEE_OTHER;
        visit->response->location = g_strdup(visit->then);
        visit_send_text(visit, "text/plain", g_strdup(""));
    }
    visit->path = posted_to;
}

static bool is_within_limits(const Visit *visit)
{
    const char *client = visit->address ? visit->address : visit->request->client;
    return !visit->judge->config->mails_per_hour ||
           throttle_allows(visit->web->throttle, client ? client : "", is_post(visit->request),
                           visit->judge->now);
}

static HttpStatus read_fields(Visit *visit)
{
    const WebRequest *request = visit->request;
    const char *query = strchr(request->target, '?');
    if (!is_post(request))
        visit->fields = query ? form_read(query + 1, strlen(query + 1)) : form_read("", 0);
    else if (request->body_size && request->content_type &&
             g_ascii_strncasecmp(request->content_type, FORM_TYPE, strlen(FORM_TYPE)) != 0)
        return HTTP_WRONG_TYPE;
    else
        visit->fields = form_read(request->body, request->body_size);
    return visit->fields ? HTTP_OK : HTTP_BAD_REQUEST;
}

static HttpStatus check_request(Visit *visit, const Route *route)
{
    const WebRequest *request = visit->request;
    if (!is_within_limits(visit))
        return HTTP_TOO_MANY;
    if (request->turned_away)
        return request->turned_away;
    if (!route)
        return HTTP_NOT_FOUND;
    bool reads = g_str_equal(request->method, "GET") || g_str_equal(request->method, "HEAD");
    if (reads ? route->get : is_post(request) ? route->post : NULL)
        return read_fields(visit);
    visit->response->allow = !route->get ? "POST" : route->post ? "GET, HEAD, POST" : "GET, HEAD";
    return HTTP_WRONG_METHOD;
}

/* Browsers name the page that a POST comes from; programs need not. */
static bool is_from_elsewhere(const Visit *visit)
{
    const char *origin = visit->request->origin;
    return is_post(visit->request) && origin &&
           g_ascii_strcasecmp(origin, visit->judge->config->web_url) != 0;
}

static bool answer(Visit *visit, GError **error)
{
    if (!judge_look(visit->judge, identify, visit, error))
        return false;
    const Route *route = routing_find(visit);
    HttpStatus status = check_request(visit, route);
    if (status != HTTP_OK)
        visit_fail(visit, status);
    else if (is_from_elsewhere(visit))
        visit_fail_as(visit, HTTP_FORBIDDEN, "other-site");
    else if (!handle(visit, route, is_post(visit->request), error))
        return false;
    if (visit->then)
        lead_on(visit);
    return true;
}

WebResponse *web_answer(Web *web, Judge *judge, const WebRequest *request)
{
    WebResponse *response = g_new0(WebResponse, 1);
    response->status = HTTP_OK;
    g_autofree char *path = g_strndup(request->target, strcspn(request->target, "?"));
    g_auto(Visit) visit = {.web = web,
                           .judge = judge,
                           .request = request,
                           .response = response,
                           .path = path,
                           .copies = g_string_chunk_new(64),
                           .notice = page_new(judge->templates)};
    g_autoptr(GError) error = NULL;
    if (!answer(&visit, &error)) {
        g_warning("cannot answer a request to the site: %s", error->message);
        start_again(&visit);
        visit_fail(&visit, HTTP_UNAVAILABLE);
    }
    return response;
}
