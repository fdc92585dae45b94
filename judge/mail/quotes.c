#include "judge/mail/quotes.h"

#include <stdint.h>

#include "judge/mail/marker.h"
#include "judge/mail/shape.h"
#include "judge/mail/wording.h"

enum {
    WRAP_COLUMNS = 60,
    MOST_ATTRIBUTION_LINES = 3,
    FEWEST_HEADER_LINES = 3,
    MOST_TITLED_HEADERS = 4,
};

static const char *text_at(const MailLines *lines, size_t index)
{
    return lines->line[index].text;
}

static bool is_written(const MailLines *lines, size_t index)
{
    return mail_line_is_written(&lines->line[index]);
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
    if (wording_is_command(above) || shape_ends_in_colon(above))
        return false;
    bool only_address = *above == '<' && shape_has_address(above);
    return is_full(above, text_at(lines, index)) || only_address ||
           shape_last_character(above) == '<' ||
           (opens_paragraph(lines, index - 1) && !ends_sentence(above));
}

/* Whether the line above a dated one holds the start of its name, address or date. */
static bool begins_above(const MailLines *lines, size_t index, bool has_address)
{
    const char *above = text_at(lines, index - 1);
    const char *text = shape_skip_blanks(text_at(lines, index));
    if (shape_last_character(above) == '<' ||
        (*text == '<' && is_full(above, text) && !wording_may_be_order(above)))
        return true;
    if (!has_address && strchr(above, '<') && shape_has_address(above))
        return true;
    bool splits_date = g_ascii_isdigit(*text) && strpbrk(above, G_CSET_DIGITS);
    return splits_date && opens_paragraph(lines, index - 1) && is_full(above, text) &&
           !ends_sentence(above) && !wording_may_be_order(above);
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
    return shape_is_rule(text) || shape_is_title(text) || wording_is_lead_in(text) ? above - 1
                                                                                   : first;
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
           shape_is_labeled(text_at(lines, top - 1)) &&
           !wording_may_be_order(text_at(lines, top - 1)))
        top--;
    return with_heading(lines, top) != top ? top : first;
}

static bool is_below_title(const MailLines *lines, size_t index)
{
    return index > 0 && is_written(lines, index - 1) &&
           wording_names_earlier_mail(text_at(lines, index - 1));
}

/* "On Monday, 4 January, France wrote:" has too little of a date to be known by its shape. */
static bool is_attribution_by_words(const char *text)
{
    return wording_says_wrote(text) && strpbrk(text, G_CSET_DIGITS) && !wording_opens_order(text);
}

/* Here and below, `closed` says that the line is in press that an ENDPRESS closes. There, only a
 * date and an address together show an earlier mail. */
static void mark_attribution(MailLines *lines, size_t last, bool closed)
{
    const char *text = text_at(lines, last);
    bool is_title = shape_is_title(text);
    bool introduces = is_title || shape_ends_in_colon(text);
    bool above_quote = quote_follows(lines, last);
    if ((!introduces && !above_quote) || wording_is_command(text))
        return;
    Attribution found = attribution_ending_at(lines, last);
    bool is_complete = found.has_date && found.has_address;
    if (!above_quote) {
        bool is_likely =
            ((found.has_address || shape_has_time(text)) && wording_says_wrote(text)) ||
            (found.has_date && is_below_title(lines, found.first));
        if (is_complete || (is_likely && !closed))
            cut_from(lines, with_ruled_labels(lines, found.first));
        return;
    }
    bool has_sign = found.has_date || found.has_address || is_title || wording_is_lead_in(text) ||
                    is_attribution_by_words(text);
    if (introduces ? has_sign : is_complete && found.first == last && !ends_sentence(text))
        mark(lines, found.first, last + 1, LINE_ATTRIBUTION);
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
        if (wording_may_be_order(text) || wording_is_command(text) ||
            marker_of(text) == MARKER_PRESS)
            return true;
    }
    return false;
}

/* The line after the last one from `first` to `end` that opens an order; or `first`. */
static size_t below_orders(const MailLines *lines, size_t first, size_t end)
{
    while (end > first && !wording_opens_order(text_at(lines, end - 1)))
        end--;
    return end;
}

/* Cuts at a copy of an earlier mail's headers, if the run of "Label: value" lines from `first` is
 * one. Returns where the run ends. */
static size_t mark_headers(MailLines *lines, size_t first, bool closed)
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
        by_outlook |= !closed && date == end && wording_is_sent_label(text);
    }
    if (labels < FEWEST_HEADER_LINES || date == SIZE_MAX || (address == SIZE_MAX && !by_outlook))
        return end;
    /* Orders such as "France: A par - bur" may stand directly above the headers. */
    size_t start = MIN(address, date > first ? date - 1 : first);
    bool from_top = with_heading(lines, first) != first ||
                    shape_opens_with(text_at(lines, first), "Subject:") ||
                    (opens_paragraph(lines, first) && !may_hold_commands(lines, first, start));
    cut_from(lines, below_orders(lines, from_top ? first : start, MIN(address, date)));
    return end;
}

/* eM Client and NetEase write their labels with no colons, below "--- Original Message ---". */
static bool is_title_of_headers(const MailLines *lines, size_t title)
{
    if (!shape_is_title(text_at(lines, title)))
        return false;
    bool has_date = false;
    bool has_address = false;
    size_t end = MIN(lines->count, title + 1 + MOST_TITLED_HEADERS);
    for (size_t i = title + 1; i < end && is_written(lines, i); i++) {
        if (may_hold_commands(lines, i, i + 1) || shape_ends_in_colon(text_at(lines, i)))
            break;
        has_date |= shape_has_date(text_at(lines, i));
        has_address |= i == title + 1 && shape_has_address(text_at(lines, i));
    }
    return has_date && has_address;
}

/* The next line that closes or opens press, or signs on; or the end. An earlier mail's ENDPRESS
 * would follow a sign-on or press of its own. */
static size_t end_of_press(const MailLines *lines, size_t index)
{
    for (; index < lines->count; index++) {
        Marker marker = marker_of(text_at(lines, index));
        if (marker != MARKER_NONE && marker != MARKER_SIGNOFF)
            break;
    }
    return index;
}

static bool is_only(const char *text, const char *word)
{
    return shape_opens_with(text, word) && strlen(shape_skip_blanks(text)) <= strlen(word) + 3;
}

typedef struct {
    bool in_form;       /* REGISTER's */
    size_t headers_end; /* of the last run of labeled lines */
    size_t press_end;   /* of the last press that an ENDPRESS closes */
} Context;

static void follow(Context *context, const MailLines *lines, size_t index)
{
    const char *text = text_at(lines, index);
    if (is_only(text, "register"))
        context->in_form = true;
    else if (is_only(text, "end") || shape_is_rule(text) || shape_is_title(text))
        context->in_form = false;
    size_t end = marker_of(text) == MARKER_PRESS ? end_of_press(lines, index + 1) : lines->count;
    if (end < lines->count && marker_of(text_at(lines, end)) == MARKER_ENDPRESS)
        context->press_end = end;
}

void quotes_mark(MailLines *lines)
{
    Context context = {0};
    size_t title = lines->count; /* the first "--- Original Message ---" that heads no ">" lines */
    for (size_t i = 0; i < lines->count && lines->line[i].kind != LINE_CUT; i++) {
        if (!is_written(lines, i))
            continue;
        const char *text = shape_skip_blanks(text_at(lines, i));
        follow(&context, lines, i);
        /* Players paste the judge's mail into press, to show an ally what they were sent. */
        bool closed = i < context.press_end;
        if (!closed && (g_str_has_prefix(text, ":: Judge:") || is_title_of_headers(lines, i)))
            cut_from(lines, i);
        else if (i >= context.headers_end && !context.in_form && shape_is_labeled(text))
            context.headers_end = mark_headers(lines, i, closed);
        if (lines->line[i].kind == LINE_OWN)
            mark_attribution(lines, i, closed);
        bool title_stands = title < lines->count && lines->line[title].kind == LINE_OWN;
        if (!closed && !title_stands && wording_names_earlier_mail(text))
            title = i;
    }
    if (title < lines->count && lines->line[title].kind == LINE_OWN)
        cut_from(lines, title);
}
