#include "judge/post/buttons.h"

#include "db/person.h"
#include "judge/report/reflow.h"

void button_add(const Judge *judge, Facts *facts, const char *label, const char *lines,
                bool needs_token)
{
    if (needs_token && !judge->config->plus_addresses)
        return;
    g_autoptr(GString) body = g_string_new(lines);
    g_string_replace(body, "\n", "\r\n", 0);
    g_autofree char *escaped = g_uri_escape_string(body->str, NULL, FALSE);
    g_autofree char *subject = g_uri_escape_string(judge->config->code, NULL, FALSE);
    g_autofree char *link =
        g_strdup_printf("mailto:" REPLY_ADDRESS "?subject=%s%%3A&body=%s", subject, escaped);
    facts_set(facts_add_item(facts, "buttons"), "label", label, "link", link, NULL);
}

char *buttons_page(const Judge *judge, const char *reader, const char *text, const char *buttons,
                   bool needs_token)
{
    g_autoptr(Person) person = db_person(judge->db, reader);
    if (person->text_only || (needs_token && !judge->config->plus_addresses))
        return NULL;
    g_autoptr(Facts) facts = facts_new();
    g_autofree char *list = phrase(judge->templates, buttons, NULL);
    g_auto(GStrv) lines = g_strsplit(list, "\n", -1);
    facts_list(facts, "buttons");
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) parts = g_strsplit(*line, "|", 2);
        if (parts[0] && parts[1])
            button_add(judge, facts, parts[0], parts[1], needs_token);
    }
    g_autofree char *paragraphs = reflow_as_html(judge->templates, text);
    facts_set(facts, "paragraphs", paragraphs, NULL);
    GString *html = g_string_new(NULL);
    templates_fill(judge->templates, "buttons_page", facts, html);
    return g_string_free(html, FALSE);
}

char *buttons_address(const char *html, const char *address)
{
    if (!html)
        return NULL;
    g_autofree char *escaped = g_uri_escape_string(address, "@", FALSE);
    g_autofree char *link = g_strconcat("href=\"mailto:", escaped, NULL);
    GString *whole = g_string_new(html);
    g_string_replace(whole, "href=\"mailto:" REPLY_ADDRESS, link, 0);
    return g_string_free(whole, FALSE);
}
