#include "judge/mail/footers.h"

#include "judge/mail/quotes.h"
#include "judge/mail/shape.h"

enum {
    WIDEST_TAGLINE = 60,
    WIDEST_NAMING_MAIL = 80,
    LONGEST_NOTICE = 4000,
    MOST_NOTICE_PARAGRAPHS = 4
};

/* Capitals count, so that "the outlook is grim" is not one. */
static bool names_mail_program(const char *text)
{
    static const char *const names[] = {
        "iPhone", "iphone", "iPad", "Android",    "Galaxy",          "Outlook",
        "Yahoo",  "Proton", "ipad", "BlackBerry", "Mail for Windows"};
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
    int widest = strstr(last->text, " Mail") ? WIDEST_NAMING_MAIL : WIDEST_TAGLINE;
    if (names_mail_program(last->text) && width_without_links(last->text) <= widest &&
        !quotes_is_command(last->text))
        last->kind = LINE_FOOTER;
}

static size_t first_of_kind(const MailLines *lines, LineKind kind)
{
    size_t index = 0;
    while (index < lines->count && lines->line[index].kind != kind)
        index++;
    return index;
}

/* A legal notice speaks of secrecy, of its addressee and of going astray; press seldom does all
 * three. These are their stems in English, French, German, Spanish, Italian and Dutch. */
enum { THEMES = 3, ALL_THEMES = (1 << THEMES) - 1, MOST_STEMS = 10 };
static const char *const stems[THEMES][MOST_STEMS] = {
    {"confidenti", "confidenci", "privileged", "vertraulich", "riservat", "vertrouwelijk"},
    {"recipient", "addressee", "is addressed", "are addressed", "destinata", "adressat",
     "empfänger", "geadresseerde"},
    {"in error", "by mistake", "prohibited", "par erreur", "irrtümlich", "por error", "per errore",
     "abusievelijk"},
};

static unsigned themes_in(const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, (gssize)strnlen(text, LONGEST_NOTICE));
    unsigned found = 0;
    for (unsigned theme = 0; theme < THEMES; theme++)
        for (const char *const *stem = stems[theme]; *stem; stem++)
            found |= strstr(lower, *stem) ? 1U << theme : 0;
    return found;
}

static bool is_written(const MailLine *line)
{
    return line->kind == LINE_OWN && !shape_is_blank(line->text);
}

static bool closes_press(const char *line)
{
    line = shape_skip_blanks(line);
    return g_ascii_strncasecmp(line, "end", 3) == 0 && strlen(line) <= strlen("END BROADCAST. ");
}

/* Orders may stand directly above a notice, so it begins at its first line with such a stem.
 * Looks upward from `end`, and returns where it stopped. */
static size_t mark_notice(MailLines *lines, size_t end)
{
    g_autoptr(GString) text = g_string_new(NULL);
    size_t start = end;
    size_t first = end;
    for (; start > 0 && is_written(&lines->line[start - 1]); start--) {
        const char *line = lines->line[start - 1].text;
        if (text->len >= LONGEST_NOTICE || closes_press(line))
            break;
        g_string_prepend(g_string_prepend_c(text, ' '), line);
        first = themes_in(line) ? start - 1 : first;
    }
    for (size_t i = themes_in(text->str) == ALL_THEMES ? first : end; i < end; i++)
        lines->line[i].kind = LINE_FOOTER;
    return start;
}

static void mark_notices(MailLines *lines, size_t end)
{
    for (int paragraph = 0; paragraph < MOST_NOTICE_PARAGRAPHS; paragraph++) {
        while (end > 0 && !is_written(&lines->line[end - 1]))
            end--;
        end = mark_notice(lines, end);
    }
}

/* Where reading may end at the latest: dashes inside closed press are no signature. */
static size_t signature_below_press(const MailLines *lines)
{
    size_t signature = lines->count;
    for (size_t i = lines->count; i-- > 0;) {
        if (lines->line[i].kind == LINE_OWN && closes_press(lines->line[i].text))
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
    mark_tagline(lines, signature);
    size_t later = signature_below_press(lines);
    if (later != signature) {
        mark_notices(lines, later);
        mark_tagline(lines, later);
    }
    /* Someone who answers below the quotation leaves the tagline above it. */
    if (quote < signature)
        mark_tagline(lines, quote);
}
