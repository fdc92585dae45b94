#include "adjudicator/classic/lines.h"

#include "adjudicator/diplomacy/source.h"
#include "adjudicator/diplomacy/variant.h"

#include <string.h>

GStrv classic_lines(const char *text)
{
    GStrv lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *raw = *line;
        GString *tidy = g_string_new(NULL);
        dip_append_tidily(tidy, raw, raw + strlen(raw));
        *line = g_strchomp(g_string_free(tidy, FALSE));
    }
    return lines;
}

const char *classic_uncomment(char *line)
{
    line[strcspn(line, "#")] = '\0';
    return g_strchomp(line);
}

GStrv classic_match(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return NULL;
    int count = g_regex_get_capture_count(regex) + 1;
    GStrv groups = g_new0(char *, (size_t)count + 1);
    for (int i = 0; i < count; i++)
        groups[i] =
            i < g_match_info_get_match_count(match) ? g_match_info_fetch(match, i) : g_strdup("");
    return groups;
}

bool classic_matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

bool classic_fault(GError **error, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_set_error(error, DIP_ERROR, DIP_ERROR_RECORD, "line %d: %s", line, cause);
    return false;
}
