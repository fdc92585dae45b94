#include "judge/mail/quotes.h"

#include <stdint.h>

#include "judge/mail/shape.h"

enum {
    WRAP_COLUMNS = 60,
    MOST_ATTRIBUTION_LINES = 3,
    FEWEST_HEADER_LINES = 3,
    LONGEST_LEAD_IN = 30,
};

static const char *text_at(const MailLines *lines, size_t index)
{
    return lines->line[index].text;
}

static bool is_written(const MailLines *lines, size_t index)
{
    return lines->line[index].kind == LINE_OWN && !shape_is_blank(text_at(lines, index));
}

static bool opens_with(const char *text, const char *word)
{
    text = shape_skip_blanks(text);
    size_t length = strlen(word);
    return g_ascii_strncasecmp(text, word, length) == 0 && !g_ascii_isalnum(text[length]);
}

bool quotes_is_command(const char *text)
{
    static const char *const words[] = {"set",     "signon",  "sign on", "create",  "observe",
                                        "watch",   "list",    "summary", "status",  "history",
                                        "whois",   "whogame", "eject",   "promote", "i am also",
                                        "archive", "map",     "phase"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (opens_with(text, words[i]))
            return true;
    return false;
}

/* Whether it may be "France: A par - bur", or some other order. */
static bool has_order_sign(const char *text)
{
    static const char *const words[] = {"a", "f", "army", "fleet", "build", "remove", "waive"};
    const char *colon = strchr(text, ':');
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (opens_with(text, words[i]) || (colon && opens_with(colon + 1, words[i])))
            return true;
    return strstr(text, " - ") || strstr(text, "->") || strstr(text, "→");
}

static bool ends_in_colon(const char *text)
{
    gunichar last = shape_last_character(text);
    return last == ':' || last == U'：';
}

/* "France wrote:" and "Begin forwarded message:", which have neither date nor address. Only
 * a person types "You wrote:". */
static bool is_lead_in(const char *text)
{
    return strlen(text) <= LONGEST_LEAD_IN && !strstr(text, "ou wrote:") &&
           (strstr(text, " wrote:") || strstr(text, " writes:") || strstr(text, "ded message:") ||
            opens_with(text, "Original Message"));
}

static bool opens_paragraph(const MailLines *lines, size_t index)
{
    return index == 0 || !is_written(lines, index - 1);
}

static bool ends_sentence(const char *text)
{
    gunichar last = shape_last_character(text);
    return last == '.' || last == '!' || last == '?';
}

static bool is_full(const char *text, const char *below)
{
    return shape_width(text) + 1 + (int)strcspn(below, " ") >= WRAP_COLUMNS;
}

/* Whether the line above `index` can be the first half of it. */
static bool is_wrapped(const MailLines *lines, size_t index)
{
    if (index == 0 || !is_written(lines, index - 1))
        return false;
    const char *above = text_at(lines, index - 1);
    if (quotes_is_command(above) || ends_in_colon(above))
        return false;
    return is_full(above, text_at(lines, index)) || shape_last_character(above) == '<' ||
           (opens_paragraph(lines, index - 1) && !ends_sentence(above));
}

/* Whether the line above a dated one holds the start of its name, address or date. */
static bool begins_above(const MailLines *lines, size_t index, bool has_address)
{
    const char *above = text_at(lines, index - 1);
    const char *text = shape_skip_blanks(text_at(lines, index));
    if (shape_last_character(above) == '<' ||
        (*text == '<' && is_full(above, text) && !has_order_sign(above)))
        return true;
    if (!has_address && strchr(above, '<') && shape_has_address(above))
        return true;
    bool splits_date = g_ascii_isdigit(*text) && strpbrk(above, G_CSET_DIGITS);
    return splits_date && opens_paragraph(lines, index - 1) && is_full(above, text) &&
           !ends_sentence(above) && !has_order_sign(above);
}

typedef struct {
    size_t first;
    bool has_date;
    bool has_address;
} Attribution;

/* The fewest lines ending at `last` that hold a date, with any above that clearly belong. */
static Attribution attribution_ending_at(const MailLines *lines, size_t last)
{
    g_autoptr(GString) text = g_string_new(text_at(lines, last));
    Attribution found = {last, shape_has_date(text->str), shape_has_address(text->str)};
    for (size_t first = last; last - first + 1 < MOST_ATTRIBUTION_LINES; first--) {
        if (!is_wrapped(lines, first) ||
            (found.has_date && !begins_above(lines, first, found.has_address)))
            break;
        g_string_prepend(g_string_prepend_c(text, ' '), text_at(lines, first - 1));
        if (shape_has_date(text->str))
            found = (Attribution){first - 1, true, shape_has_address(text->str)};
    }
    return found;
}

static bool quote_follows(const MailLines *lines, size_t index)
{
    do
        index++;
    while (index < lines->count && shape_is_blank(text_at(lines, index)));
    return index < lines->count && lines->line[index].kind == LINE_QUOTED;
}

/* `first`, or the rule, title or lead-in that stands just above it. */
static size_t with_heading(const MailLines *lines, size_t first)
{
    size_t above = first;
    while (above > 0 && shape_is_blank(text_at(lines, above - 1)))
        above--;
    if (above == 0 || lines->line[above - 1].kind != LINE_OWN)
        return first;
    const char *text = text_at(lines, above - 1);
    return shape_is_rule(text) || shape_is_title(text) || is_lead_in(text) ? above - 1 : first;
}

static void mark(MailLines *lines, size_t first, size_t end, LineKind kind)
{
    for (size_t i = with_heading(lines, first); i < end; i++)
        lines->line[i].kind = kind;
}

static void cut_from(MailLines *lines, size_t first)
{
    mark(lines, first, lines->count, LINE_CUT);
}

/* Yandex puts a rule, "To:" and "Subject:" above its attribution. */
static size_t with_ruled_labels(const MailLines *lines, size_t first)
{
    size_t top = first;
    while (top > 0 && first - top < FEWEST_HEADER_LINES && is_written(lines, top - 1) &&
           shape_is_labeled(text_at(lines, top - 1)) && !has_order_sign(text_at(lines, top - 1)))
        top--;
    return with_heading(lines, top) != top ? top : first;
}

static void mark_attribution(MailLines *lines, size_t last)
{
    const char *text = text_at(lines, last);
    bool is_title = shape_is_title(text);
    if ((!is_title && !ends_in_colon(text)) || quotes_is_command(text))
        return;
    Attribution found = attribution_ending_at(lines, last);
    if (!quote_follows(lines, last)) {
        if (found.has_date && found.has_address)
            cut_from(lines, with_ruled_labels(lines, found.first));
    } else if (found.has_date || found.has_address || is_title || is_lead_in(text)) {
        mark(lines, found.first, last + 1, LINE_ATTRIBUTION);
    }
}

static bool continues_header(const MailLines *lines, size_t index)
{
    const char *text = text_at(lines, index);
    const char *above = text_at(lines, index - 1);
    return shape_is_labeled(above) &&
           (text[0] == ' ' || text[0] == '\t' || text[0] == '<' ||
            shape_width(above) >= WRAP_COLUMNS || shape_last_character(above) == '<');
}

static bool may_hold_commands(const MailLines *lines, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        const char *text = text_at(lines, i);
        if (has_order_sign(text) || quotes_is_command(text) || opens_with(text, "press"))
            return true;
    }
    return false;
}

/* Cuts at a copy of an earlier mail's headers, if the run of "Label: value" lines from `first` is
 * one. Returns where the run ends. */
static size_t mark_headers(MailLines *lines, size_t first)
{
    size_t labels = 0;
    size_t address = SIZE_MAX;
    size_t date = SIZE_MAX;
    bool by_outlook = false; /* which may give names and no address */
    size_t end = first;
    for (; end < lines->count && is_written(lines, end); end++) {
        const char *text = text_at(lines, end);
        if (shape_is_labeled(text))
            labels++;
        else if (!continues_header(lines, end))
            break;
        address = shape_has_address(text) ? MIN(address, end) : address;
        date = shape_has_date(text) ? MIN(date, end) : date;
        by_outlook |= date == end && opens_with(text, "Sent:");
    }
    if (labels < FEWEST_HEADER_LINES || date == SIZE_MAX || (address == SIZE_MAX && !by_outlook))
        return end;
    /* Orders such as "France: A par - bur" may stand directly above the headers. */
    size_t start = MIN(address, date > first ? date - 1 : first);
    bool from_top = with_heading(lines, first) != first ||
                    opens_with(text_at(lines, first), "Subject:") ||
                    (opens_paragraph(lines, first) && !may_hold_commands(lines, first, start));
    cut_from(lines, from_top ? first : start);
    return end;
}

static bool is_only(const char *text, const char *word)
{
    return opens_with(text, word) && strlen(shape_skip_blanks(text)) <= strlen(word) + 3;
}

void quotes_mark(MailLines *lines)
{
    bool in_form = false;
    size_t run_end = 0;
    for (size_t i = 0; i < lines->count && lines->line[i].kind != LINE_CUT; i++) {
        if (!is_written(lines, i))
            continue;
        const char *text = shape_skip_blanks(text_at(lines, i));
        if (is_only(text, "register"))
            in_form = true;
        else if (is_only(text, "end") || shape_is_rule(text) || shape_is_title(text))
            in_form = false;
        if (g_str_has_prefix(text, ":: Judge:"))
            cut_from(lines, i);
        else if (i >= run_end && !in_form && shape_is_labeled(text))
            run_end = mark_headers(lines, i);
        if (lines->line[i].kind == LINE_OWN)
            mark_attribution(lines, i);
    }
}
