#include "judge/mail/lines.h"

#include "judge/mail/footers.h"
#include "judge/mail/quotes.h"
#include "judge/mail/shape.h"

static LineKind kind_by_itself(const char *text)
{
    gunichar first = g_utf8_get_char(shape_skip_blanks(text));
    if (first == '>' || first == U'＞')
        return LINE_QUOTED;
    return strncmp(text, "--", 2) == 0 && shape_is_blank(text + 2) ? LINE_SIGNATURE : LINE_OWN;
}

static MailLines *split(const char *text)
{
    MailLines *lines = g_new0(MailLines, 1);
    lines->storage = g_strdup(text);
    GArray *found = g_array_new(FALSE, FALSE, sizeof(MailLine));
    for (char *start = lines->storage; *start;) {
        char *end = start + strcspn(start, "\n");
        char *next = *end ? end + 1 : end;
        *end = '\0';
        g_array_append_val(found, ((MailLine){start, kind_by_itself(start)}));
        start = next;
    }
    lines->count = found->len;
    lines->line = (MailLine *)(void *)g_array_free(found, FALSE);
    return lines;
}

MailLines *mail_lines_new(const char *text)
{
    MailLines *lines = split(text);
    quotes_mark(lines);
    footers_mark(lines);
    return lines;
}

void mail_lines_free(MailLines *lines)
{
    g_free(lines->line);
    g_free(lines->storage);
    g_free(lines);
}
