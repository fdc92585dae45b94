#include "judge/mail/footers.h"

#include "judge/mail/marker.h"
#include "judge/mail/shape.h"
#include "judge/mail/wording.h"

enum {
    WIDEST_TAGLINE = 60,
    WIDEST_NAMING_MAIL = 80,
    MOST_TAGLINES = 3,
    LONGEST_NOTICE = 4000,
    MOST_NOTICE_PARAGRAPHS = 4
};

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

/* One past the sender's last written line above `end`, or 0. */
static size_t written_end(const MailLines *lines, size_t end)
{
    while (end > 0 && !mail_line_is_written(&lines->line[end - 1]))
        end--;
    return end;
}

static bool may_be_tagline(const MailLine *line)
{
    int widest = strstr(line->text, " Mail") ? WIDEST_NAMING_MAIL : WIDEST_TAGLINE;
    return line->kind == LINE_OWN && wording_names_mail_program(line->text) &&
           width_without_links(line->text) <= widest && !wording_is_command(line->text);
}

/* Marks the last lines above `end`, if programs wrote them. A phone, its mail program and a virus
 * scanner may each add one; those above the last must be unmistakable. */
static void mark_taglines(MailLines *lines, size_t end)
{
    for (int count = 0; count < MOST_TAGLINES; count++) {
        end = written_end(lines, end);
        if (end < 2 || !may_be_tagline(&lines->line[end - 1]))
            return;
        MailLine *last = &lines->line[end - 1];
        bool stands_apart = count == 0 && shape_is_blank(last[-1].text);
        if (!stands_apart && !wording_is_tagline(last->text))
            return;
        last->kind = LINE_FOOTER;
    }
}

static size_t first_of_kind(const MailLines *lines, LineKind kind)
{
    size_t index = 0;
    while (index < lines->count && lines->line[index].kind != kind)
        index++;
    return index;
}

/* Orders may stand directly above a notice, so it begins at its first line with such a stem.
 * Looks upward from `end`, and returns where it stopped. */
static size_t mark_notice(MailLines *lines, size_t end)
{
    g_autoptr(GString) text = g_string_new(NULL);
    size_t start = end;
    size_t first = end;
    for (; start > 0 && mail_line_is_written(&lines->line[start - 1]); start--) {
        const char *line = lines->line[start - 1].text;
        if (text->len >= LONGEST_NOTICE || marker_of(line) == MARKER_ENDPRESS)
            break;
        g_string_prepend(g_string_prepend_c(text, ' '), line);
        first = wording_notice_themes(line) ? start - 1 : first;
    }
    for (size_t i = wording_notice_themes(text->str) == ALL_NOTICE_THEMES ? first : end; i < end;
         i++)
        lines->line[i].kind = LINE_FOOTER;
    return start;
}

static void mark_notices(MailLines *lines, size_t end)
{
    for (int paragraph = 0; paragraph < MOST_NOTICE_PARAGRAPHS; paragraph++)
        end = mark_notice(lines, written_end(lines, end));
}

/* Where reading may end at the latest: dashes inside closed press are no signature. */
static size_t signature_below_press(const MailLines *lines)
{
    size_t signature = lines->count;
    for (size_t i = lines->count; i-- > 0;) {
        if (lines->line[i].kind == LINE_OWN && marker_of(lines->line[i].text) == MARKER_ENDPRESS)
            return signature;
        signature = lines->line[i].kind == LINE_SIGNATURE ? i : signature;
    }
    return signature;
}

void footers_mark(MailLines *lines)
{
    size_t signature = first_of_kind(lines, LINE_SIGNATURE);
    size_t quote = first_of_kind(lines, LINE_QUOTED);
    mark_notices(lines, signature);
    mark_taglines(lines, signature);
    size_t later = signature_below_press(lines);
    if (later != signature) {
        mark_notices(lines, later);
        mark_taglines(lines, later);
    }
    /* Someone who answers below the quotation leaves the tagline above it. */
    if (quote < signature)
        mark_taglines(lines, quote);
}
