#include "judge/web/visit.h"

#include <string.h>

#include "judge/post/mailing.h"
#include "judge/report/site/site.h"
#include "judge/web/json.h"

enum { LONGEST_PATH = 200 };

const char *visit_field(const Visit *visit, const char *name)
{
    const GString *value = visit->fields ? g_hash_table_lookup(visit->fields, name) : NULL;
    return value ? value->str : "";
}

char *visit_date(const Visit *visit, const Game *game, Time time)
{
    g_autoptr(GTimeZone) zone = reader_zone(visit->judge, game, visit->address);
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(time);
    g_autoptr(GDateTime) local = utc ? g_date_time_to_timezone(utc, zone) : NULL;
    g_autofree char *form = phrase(visit->judge->templates, "web/words/date", NULL);
    return local ? g_date_time_format(local, form) : NULL;
}

char *visit_fill(const Visit *visit, const char *name, const Facts *facts)
{
    GString *text = g_string_new(NULL);
    templates_fill(visit->judge->templates, name, facts, text);
    return g_string_free(text, FALSE);
}

void visit_send(Visit *visit, const char *type, GBytes *body)
{
    g_clear_pointer(&visit->response->body, g_bytes_unref);
    visit->response->type = type;
    visit->response->body = body;
}

void visit_send_text(Visit *visit, const char *type, char *text)
{
    visit_send(visit, type, g_bytes_new_take(text, strlen(text)));
}

/* The judge's own address is public. Players' are kept from harvesters, whatever page has them. */
static char *masked(const Visit *visit, const char *html)
{
    const char *own = visit->judge->config->address;
    g_auto(GStrv) parts = g_strsplit(html, own, -1);
    for (char **part = parts; *part; part++) {
        g_autofree char *plain = *part;
        *part = strchr(plain, '@') ? site_mask_addresses(plain) : g_steal_pointer(&plain);
    }
    return g_strjoinv(own, parts);
}

void visit_page(Visit *visit, const char *name, Facts *facts)
{
    const Config *config = visit->judge->config;
    facts_set(facts, "address", visit->address, "path",
              visit_is_path(visit->path) ? visit->path : "/", "code", config->code, "judge",
              config->address, NULL);
    g_autofree char *title = visit_fill(visit, name, facts);
    const char *body = letter_split(title);
    facts_set(facts, "title", title, "body", body, "notice", g_strchomp(visit->notice->text->str),
              "refused", FLAG(visit->response->status != HTTP_OK), "version",
              assets_version(visit->web->assets), NULL);
    g_autofree char *page = visit_fill(visit, "web/layout/page", facts);
    visit_send_text(visit, "text/html; charset=utf-8",
                    visit->address ? g_steal_pointer(&page) : masked(visit, page));
}

void visit_fail_as(Visit *visit, HttpStatus status, const char *name)
{
    visit->response->status = status;
    g_autofree char *full_name = g_strconcat("web/problems/", name, NULL);
    g_autofree char *heading =
        phrase(visit->judge->templates, full_name, "site", visit->judge->config->web_url, NULL);
    const char *explanation = letter_split(heading);
    if (visit_wants_json(visit)) {
        g_autoptr(JsonObject) object = json_object_new();
        json_object_set_string_member(object, "error", explanation);
        visit_send_text(visit, JSON_TYPE, json_text_of(object));
        return;
    }
    g_autoptr(Facts) facts = facts_new();
    facts_set(facts, "heading", heading, "explanation", explanation, "sign_in",
              FLAG(status == HTTP_UNAUTHORIZED), "back",
              g_str_equal(visit->request->method, "GET") ? "" : "/", NULL);
    visit_page(visit, "web/layout/problem", facts);
}

void visit_fail(Visit *visit, HttpStatus status)
{
    visit_fail_as(visit, status, DIGITS(status));
}

void visit_then(Visit *visit, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_free(visit->then);
    visit->then = g_strdup_vprintf(format, values);
    va_end(values);
}

bool visit_is_path(const char *text)
{
    size_t length = strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "/_-");
    return *text == '/' && text[1] != '/' && !text[length] && length <= LONGEST_PATH;
}

bool visit_wants_json(const Visit *visit)
{
    const char *accept = visit->request->accept;
    return (accept && strstr(accept, JSON_TYPE)) || g_str_has_suffix(visit->path, ".json");
}
