#include "judge/report/reflow.h"

#include <string.h>

/* The length of a first word such as "France:" or "::", or 0. */
static size_t label_length(const char *line)
{
    size_t length = strcspn(line, " ");
    return length && line[length - 1] == ':' ? length : 0;
}

static bool ends_with_one_of(const GString *line, const char *characters)
{
    return strchr(characters, line->str[line->len - 1]) != NULL;
}

static void add_escaped(GString *html, const char *before, const char *from, const char *to,
                        const char *after)
{
    if (from == to)
        return;
    g_autofree char *escaped = g_markup_escape_text(from, to - from);
    g_string_append(g_string_append(g_string_append(html, before), escaped), after);
}

static void add_line(GString *html, const GString *line)
{
    const char *rest = line->str + label_length(line->str);
    const char *end = line->str + line->len;
    const char *marker = strstr(rest, "(*");
    g_string_append(html, "<div>");
    add_escaped(html, "<b>", line->str, rest, "</b>");
    add_escaped(html, "", rest, marker ? marker : end, "");
    add_escaped(html, "<b><i>", marker ? marker : end, end, "</i></b>");
    g_string_append(html, "</div>\n");
}

static void add_words(GString *line, const char *text)
{
    for (char before = ' '; *text; before = *text++) {
        if (*text != ' ' && before == ' ' && line->len)
            g_string_append_c(line, ' ');
        if (*text != ' ')
            g_string_append_c(line, *text);
    }
}

/* Takes stripped lines up to an empty one, and returns what follows them. */
static char **add_paragraph(Page *page, char **lines)
{
    g_autoptr(GString) html = g_string_new(NULL);
    g_autoptr(GString) line = g_string_new(NULL);
    bool list = label_length(*lines) > 0;
    for (; *lines && **lines; lines++) {
        if (line->len && (label_length(*lines) || ends_with_one_of(line, ".)"))) {
            add_line(html, line);
            g_string_truncate(line, 0);
        }
        add_words(line, *lines);
    }
    bool heading = !list && !html->len && ends_with_one_of(line, ":)");
    add_line(html, line);
    g_string_replace(html, "-&gt;", "<span style=\"white-space:nowrap\">-&gt;</span>", 0);
    page_add(page, "reflow/paragraph", "list", FLAG(list), "heading", FLAG(heading), "lines",
             html->str, NULL);
    return lines;
}

char *reflow_as_html(Templates *templates, const char *report)
{
    g_auto(GStrv) lines = g_strsplit(report, "\n", -1);
    for (char **line = lines; *line; line++)
        g_strstrip(*line);
    Page page = {templates, g_string_new(NULL)};
    for (char **line = lines; *line;)
        line = **line ? add_paragraph(&page, line) : line + 1;
    return g_string_free(page.text, false);
}
