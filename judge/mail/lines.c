#include "judge/mail/lines.h"

#include "judge/mail/quotes.h"
#include "judge/mail/shape.h"

enum { WIDEST_TAGLINE = 60 };

static LineKind kind_by_itself(const char *text)
{
    gunichar first = g_utf8_get_char(shape_skip_blanks(text));
    if (first == '>' || first == U'＞')
        return LINE_QUOTED;
    return strncmp(text, "--", 2) == 0 && shape_is_blank(text + 2) ? LINE_SIGNATURE : LINE_OWN;
}

/* Capitals count, so that "the outlook is grim" is not one. */
static bool names_mail_program(const char *text)
{
    static const char *const names[] = {"iPhone", "iphone",  "iPad",  "Android",
                                        "Galaxy", "Outlook", "Yahoo", "Proton"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *found = strstr(text, names[i]);
        if (found && (found == text || !g_ascii_isalnum(found[-1])))
            return true;
    }
    return false;
}

static int width_without_links(const char *text)
{
    int width = shape_width(text);
    for (const char *at = text; *at; at++) {
        size_t link = *at == 'h' && g_str_has_prefix(at, "http") ? strcspn(at, " >)") : 0;
        width -= (int)link;
        at += link > 0 ? link - 1 : 0;
    }
    return width;
}

/* Marks the last line that the sender wrote above `end`, if his mail program wrote it for him. */
static void mark_tagline(MailLines *lines, size_t end)
{
    while (end > 0 &&
           (lines->line[end - 1].kind != LINE_OWN || shape_is_blank(lines->line[end - 1].text)))
        end--;
    if (end < 2 || !shape_is_blank(lines->line[end - 2].text))
        return;
    MailLine *last = &lines->line[end - 1];
    if (names_mail_program(last->text) && width_without_links(last->text) <= WIDEST_TAGLINE &&
        !quotes_is_command(last->text))
        last->kind = LINE_TAGLINE;
}

static size_t first_of_kind(const MailLines *lines, LineKind kind)
{
    size_t index = 0;
    while (index < lines->count && lines->line[index].kind != kind)
        index++;
    return index;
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
    size_t signature = first_of_kind(lines, LINE_SIGNATURE);
    size_t quote = first_of_kind(lines, LINE_QUOTED);
    mark_tagline(lines, signature);
    /* Someone who answers below the quotation leaves the tagline above it. */
    if (quote < signature)
        mark_tagline(lines, quote);
    return lines;
}

void mail_lines_free(MailLines *lines)
{
    g_free(lines->line);
    g_free(lines->storage);
    g_free(lines);
}
