#include "judge/mail/mime.h"

#include "judge/base/decode.h"

enum { LONGEST_ID = 250 };

char *mime_one_line(const char *text, long limit)
{
    g_autofree char *valid = decode_text(text, strlen(text), NULL);
    GString *line = g_string_new(NULL);
    for (const char *at = valid; *at && limit-- > 0; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(line, g_unichar_isspace(c) ? ' ' : c);
    }
    return g_strstrip(g_string_free(line, FALSE));
}

/* The length of the id that begins at "<", or 0. */
static size_t id_length(const char *id)
{
    size_t length = 1;
    while (g_ascii_isgraph(id[length]) && id[length] != '<' && id[length] != '>')
        length++;
    return id[length] == '>' && length > 1 && length < LONGEST_ID ? length + 1 : 0;
}

char *mime_last_ids(const char *header, unsigned limit)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (size_t at = header ? strlen(header) : 0; at-- > 0 && limit > 0;) {
        size_t length = header[at] == '<' ? id_length(header + at) : 0;
        if (length == 0)
            continue;
        if (ids->len > 0)
            g_string_prepend_c(ids, ' ');
        g_string_prepend_len(ids, header + at, (gssize)length);
        limit--;
    }
    return ids->len > 0 ? g_strdup(ids->str) : NULL;
}
