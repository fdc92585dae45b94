#include "judge/mail/plain.h"

#include "judge/mail/entity.h"

static bool span_is(Span span, const char *text)
{
    size_t size = strlen(text);
    return span_size(span) == size && memcmp(span.start, text, size) == 0;
}

static size_t take_quote_marks(Span *line)
{
    size_t depth = strspn(line->start, ">");
    line->start += depth;
    if (*line->start == ' ')
        line->start++;
    return depth;
}

static void add_quote_marks(GString *out, size_t depth)
{
    for (size_t i = 0; i < depth; i++)
        g_string_append_c(out, '>');
    if (depth > 0)
        g_string_append_c(out, ' ');
}

char *plain_unflow(const char *text, bool delete_space)
{
    GString *out = g_string_new(NULL);
    bool flowing = false;
    size_t last_depth = 0;
    for (Span rest = {text, text + strlen(text)}; rest.start < rest.end;) {
        Span line = span_take_line(&rest);
        size_t depth = take_quote_marks(&line);
        bool signature = span_is(line, "-- ") || span_is(line, "- -- "); /* as PGP escapes it */
        bool joins = flowing && depth == last_depth && !signature && line.start < line.end;
        if (flowing && !joins)
            g_string_append_c(out, '\n');
        if (!joins)
            add_quote_marks(out, depth);
        flowing = line.start < line.end && line.end[-1] == ' ' && !signature;
        g_string_append_len(out, line.start, line.end - line.start - (flowing && delete_space));
        if (!flowing)
            g_string_append_c(out, '\n');
        last_depth = depth;
    }
    return g_string_free(out, FALSE);
}

typedef enum { UNSIGNED_TEXT, ARMOR_HEADERS, SIGNED_TEXT, SIGNATURE } ArmorPlace;

static ArmorPlace place_after(ArmorPlace place, Span line)
{
    while (line.end > line.start && line.end[-1] == ' ')
        line.end--;
    if (place == UNSIGNED_TEXT && span_is(line, "-----BEGIN PGP SIGNED MESSAGE-----"))
        return ARMOR_HEADERS;
    if (place == ARMOR_HEADERS && span_is(line, ""))
        return SIGNED_TEXT;
    if (place == SIGNED_TEXT && span_is(line, "-----BEGIN PGP SIGNATURE-----"))
        return SIGNATURE;
    if (place == SIGNATURE && span_is(line, "-----END PGP SIGNATURE-----"))
        return UNSIGNED_TEXT;
    return place;
}

char *plain_unsign(const char *text)
{
    GString *out = g_string_new(NULL);
    ArmorPlace place = UNSIGNED_TEXT;
    for (Span rest = {text, text + strlen(text)}; rest.start < rest.end;) {
        Span line = span_take_line(&rest);
        ArmorPlace before = place;
        place = place_after(place, line);
        if (place != before || place == ARMOR_HEADERS || place == SIGNATURE)
            continue;
        if (place == SIGNED_TEXT && strncmp(line.start, "- ", 2) == 0)
            line.start += 2;
        g_string_append_len(out, line.start, line.end - line.start);
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, FALSE);
}

bool plain_is_encrypted(const char *text)
{
    return g_str_has_prefix(text + strspn(text, " \t\n"), "-----BEGIN PGP MESSAGE-----");
}
