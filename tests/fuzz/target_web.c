/* Requests to the site of the judge that target_commands.c has. Each is a line: F, M or S, for
 * France, the master or a stranger; then a target; then, for a POST, a space and its form. */
#include <string.h>

#include "judge/web/form.h"
#include "tests/fuzz/target.h"
#include "tests/support/visitor.h"

enum { MOST_REQUESTS = 8 };

static void read_as_form(const Input *input)
{
    g_autoptr(GHashTable) fields = form_read(input->bytes, input->size);
    g_autoptr(GList) values = fields ? g_hash_table_get_values(fields) : NULL;
    for (const GList *value = values; value; value = value->next)
        assert_utf8(((const GString *)value->data)->str);
}

static void request(Judge *judge, const char *line)
{
    g_auto(GStrv) parts = g_strsplit(line + 1, " ", 2);
    g_autoptr(Visitor) visitor = visitor_of(judge, *line == 'F'   ? "f@x.example"
                                                   : *line == 'M' ? "m@x.example"
                                                                  : NULL);
    int status = visitor_ask(visitor, parts[1] ? "POST" : "GET", parts[0], parts[1]);
    g_assert_cmpint(status, !=, HTTP_UNAVAILABLE);
    assert_utf8(visitor->text);
    /* The inputs have this tag in their fields, and no page has one of its own. */
    if (g_str_has_prefix(visitor->last->type, "text/html"))
        assert_lacks(visitor->text, "<blink");
    g_free(visitor_take_mail(visitor));
}

void fuzz_web(Fixture *fixture, const Input *input)
{
    read_as_form(input);
    /* Solving GOPS and drawing maps take seconds in this build. */
    if (g_regex_match_simple("gops|\\.svg|shape\\.", input->text, G_REGEX_CASELESS, 0))
        return;
    Judge *judge = fixture_fresh_judge(fixture);
    g_auto(GStrv) lines = g_strsplit(input->text, "\n", MOST_REQUESTS);
    for (char **line = lines; *line; line++)
        if (strlen(*line) > 1)
            request(judge, *line);
}
