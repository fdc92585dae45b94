#include "judge/mail/footers.h"

#include "judge/mail/marker.h"
#include "judge/mail/wording.h"

/* A phone, its mail program and a virus scanner may each add one. */
enum { MOST_TAGLINES = 3 };

/* Marks the sender's last written lines above `end`, as long as they are taglines. */
static void mark_taglines(MailLines *lines, size_t end)
{
    for (int count = 0; count < MOST_TAGLINES && end > 0;) {
        MailLine *line = &lines->line[--end];
        if (!mail_line_is_written(line))
            continue;
        if (!wording_is_tagline(line->text))
            return;
        line->kind = LINE_FOOTER;
        count++;
    }
}

static size_t first_of_kind(const MailLines *lines, LineKind kind)
{
    size_t index = 0;
    while (index < lines->count && lines->line[index].kind != kind)
        index++;
    return index;
}

/* The first "--" below the last ENDPRESS, or the end: dashes in closed press are no signature. */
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
    size_t signature = signature_below_press(lines);
    size_t quote = first_of_kind(lines, LINE_QUOTED);
    mark_taglines(lines, signature);
    /* Someone who answers below the quotation leaves the tagline above it. */
    if (quote < signature)
        mark_taglines(lines, quote);
}
