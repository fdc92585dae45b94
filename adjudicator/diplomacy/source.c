#include "adjudicator/diplomacy/source.h"

#include "adjudicator/diplomacy/variant.h"

enum { MAX_MESSAGE_CHARACTERS = 500 };

DipSource dip_source_open(const char *text, int error_code)
{
    return (DipSource){.rest = text, .error_code = error_code, .line = g_string_new(NULL)};
}

void dip_source_close(DipSource *source)
{
    g_string_free(source->line, true);
}

bool dip_is_space(gunichar character)
{
    return g_unichar_isspace(character) || g_unichar_iscntrl(character);
}

bool dip_is_invisible(gunichar character)
{
    return character > 127 && g_unichar_type(character) == G_UNICODE_FORMAT;
}

void dip_append_tidily(GString *line, const char *at, const char *end)
{
    while (at < end) {
        if (*at > ' ' && *at < 127) {
            g_string_append_c(line, *at++);
            continue;
        }
        gunichar character = g_utf8_get_char_validated(at, end - at);
        bool valid = g_unichar_validate(character);
        at = valid ? g_utf8_next_char(at) : at + 1;
        if (!valid)
            g_string_append_c(line, '?');
        else if (!dip_is_space(character) && !dip_is_invisible(character))
            g_string_append_unichar(line, character);
        else if (dip_is_space(character) && line->len && line->str[line->len - 1] != ' ')
            g_string_append_c(line, ' ');
    }
}

static void read_line(DipSource *source)
{
    const char *end = source->rest + strcspn(source->rest, "\r\n");
    GString *line = g_string_truncate(source->line, 0);
    dip_append_tidily(line, source->rest, end);
    source->rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
    source->number++;

    source->marked = g_str_has_prefix(line->str, "#!");
    if (source->marked)
        g_string_erase(line, 0, line->str[2] == ' ' ? 3 : 2);
    size_t length = strcspn(line->str, "#");
    g_string_truncate(line, length - (length && line->str[length - 1] == ' '));
}

bool dip_source_next(DipSource *source)
{
    do {
        if (!*source->rest)
            return false;
        read_line(source);
    } while (!source->line->len);

    char *text = source->line->str;
    size_t length = strcspn(text, " :"), kept = 0;
    for (; kept < length && kept + 1 < sizeof source->key; kept++)
        source->key[kept] = g_ascii_tolower(text[kept]);
    source->key[kept] = '\0';
    source->value = text + length + strspn(text + length, " :");
    return true;
}

bool dip_source_fail(const DipSource *source, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (g_utf8_strlen(cause, -1) > MAX_MESSAGE_CHARACTERS)
        *g_utf8_offset_to_pointer(cause, MAX_MESSAGE_CHARACTERS) = '\0';
    g_set_error(error, DIP_ERROR, source->error_code, "line %d: %s", MAX(source->number, 1), cause);
    return false;
}

char *dip_take_item(char **list, const char *separators)
{
    while (**list == ' ' || (**list && strchr(separators, **list)))
        ++*list;
    if (!**list)
        return NULL;
    char *item = *list;
    *list += strcspn(item, separators);
    if (**list)
        *(*list)++ = '\0';
    return g_strchomp(item);
}

char *dip_cut_label(char *text)
{
    char *colon = strchr(text, ':');
    if (!colon)
        return NULL;
    *colon = '\0';
    g_strchomp(text);
    return colon + 1 + strspn(colon + 1, " ");
}
