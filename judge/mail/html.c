#include "judge/mail/html.h"

#include <libxml/HTMLparser.h>

#include "judge/base/limits.h"
#include "judge/base/text.h"
#include "judge/mail/marker.h"
#include "judge/mail/shape.h"
#include "judge/mail/wording.h"

/* A tag may have only so many attributes, because libxml2 compares each with all before it. */
enum { MOST_ATTRIBUTE_SLOTS = 1000 };
enum { MOST_CLASSES = 10 };
enum { NO_BREAK_SPACE = 0xa0, SYMBOL_FONT_AREA = 0xf000 };

/* What an element passes on to those inside it. */
typedef struct {
    unsigned quotes;
    unsigned indents;
    bool hidden;
    bool preformatted;
    bool wingdings;
    bool signature;
} Style;

typedef struct {
    Style style;
    unsigned first_line;
    bool has_tall_cell;
} Element;

typedef struct {
    char *text;
    unsigned quotes;
    unsigned indents;
} Line;

typedef struct {
    htmlParserCtxt *parser;
    const char *unread;
    Element open[LIMIT_HTML_DEPTH + 1];
    size_t depth;
    bool too_deep;
    GArray *lines;
    GString *current;
    bool space_is_due;
    bool below_attribution; /* the last written line is an attribution */
} Reader;

static bool is_block(const char *name)
{
    static const char *const blocks[] = {
        "address", "article", "aside", "blockquote", "body",    "caption", "center", "dd",
        "details", "div",     "dl",    "dt",         "figure",  "footer",  "form",   "h1",
        "h2",      "h3",      "h4",    "h5",         "h6",      "header",  "hr",     "li",
        "main",    "nav",     "ol",    "p",          "pre",     "section", "table",  "td",
        "th",      "tr",      "ul",    "fieldset",   "summary", NULL};
    return g_strv_contains(blocks, name);
}

/* An attribute's value in lower case and without spaces, or "". */
static char *attribute(const xmlChar **attributes, const char *name)
{
    GString *value = g_string_new(NULL);
    for (; attributes && attributes[0]; attributes += 2) {
        if (!attributes[1] || !g_str_equal(attributes[0], name))
            continue;
        for (const char *at = (const char *)attributes[1]; *at; at++)
            if (!g_ascii_isspace(*at))
                g_string_append_c(value, g_ascii_tolower(*at));
    }
    return g_string_free(value, FALSE);
}

/* A bar down the side may be decoration, unless an attribution stands above it. */
static bool is_quotation(const Reader *reader, const xmlChar **attributes)
{
    g_autofree char *type = attribute(attributes, "type");
    g_autofree char *class = attribute(attributes, "class");
    g_autofree char *css = attribute(attributes, "style");
    return g_str_equal(type, "cite") || strstr(class, "_quote") ||
           (reader->below_attribution && strstr(css, "border-left:"));
}

/* Whether the mail program has marked the element as its user's signature. */
static bool is_signature(const xmlChar **attributes)
{
    static const char *const marks[] = {"gmail_signature",
                                        "signature",
                                        "moz-signature",
                                        "protonmail_signature_block",
                                        "ms-outlook-mobile-signature",
                                        "composer_signature",
                                        "ymail_android_signature",
                                        NULL};
    for (; attributes[0]; attributes += 2) {
        if (!attributes[1] ||
            !(g_str_equal(attributes[0], "class") || g_str_equal(attributes[0], "id")))
            continue;
        g_auto(GStrv) names = g_strsplit((const char *)attributes[1], " ", MOST_CLASSES);
        for (char **name = names; *name; name++)
            if (text_is_one_of(*name, marks))
                return true;
    }
    return false;
}

static Style style_inside(const Reader *reader, const char *name, const xmlChar **attributes)
{
    static const char *const unseen[] = {"title", "style", "script", "template", "xml", NULL};
    Style style = reader->open[reader->depth].style;
    style.hidden |= g_strv_contains(unseen, name);
    style.preformatted |= g_str_equal(name, "pre");
    if (g_str_equal(name, "blockquote"))
        ++*(is_quotation(reader, attributes) ? &style.quotes : &style.indents);
    if (!attributes)
        return style;
    g_autofree char *css = attribute(attributes, "style");
    g_autofree char *face = attribute(attributes, "face");
    style.signature |= is_signature(attributes);
    style.hidden |= strstr(css, "display:none") != NULL;
    if (strstr(css, "white-space"))
        style.preformatted = strstr(css, "white-space:pre") || strstr(css, "-collapse:preserve");
    if (*face || strstr(css, "font-family:") || strstr(css, "font:"))
        style.wingdings = strstr(face, "wingdings") || strstr(css, "wingdings");
    return style;
}

/* A date is not enough, since a player may write "Orders for 4 January 2027:". */
static bool is_attribution(const char *text)
{
    return shape_ends_in_colon(text) &&
           (shape_has_time(text) ||
            (shape_has_date(text) && (shape_has_address(text) || wording_says_wrote(text))));
}

static void end_line(Reader *reader)
{
    const Style *style = &reader->open[reader->depth].style;
    Line line = {g_strchomp(g_strdup(reader->current->str)), style->quotes, style->indents};
    g_array_append_val(reader->lines, line);
    if (*line.text)
        reader->below_attribution = is_attribution(line.text);
    g_string_truncate(reader->current, 0);
    reader->space_is_due = false;
}

static void end_block(Reader *reader)
{
    if (reader->current->len > 0)
        end_line(reader);
}

static unsigned count_written_lines(const Reader *reader, unsigned first)
{
    unsigned count = 0;
    for (unsigned i = first; i < reader->lines->len; i++)
        count += *g_array_index(reader->lines, Line, i).text != '\0';
    return count;
}

/* Makes one line of a row's cells, unless some are quoted and some are not. */
static void join_row(Reader *reader, const Element *row)
{
    g_autoptr(GString) joined = g_string_new(NULL);
    for (unsigned i = row->first_line; i < reader->lines->len; i++) {
        const Line *line = &g_array_index(reader->lines, Line, i);
        if (line->quotes != row->style.quotes)
            return;
        if (*line->text)
            g_string_append_printf(joined, "%s ", line->text);
    }
    g_array_set_size(reader->lines, row->first_line);
    g_string_assign(reader->current, joined->str);
    end_line(reader);
}

/* Drops the lines from `first` on, but for a "--" that heads them. A sign-on or ENDPRESS among
 * them shows that the sender has typed inside the signature's box, and then all are kept. */
static void drop_signature(Reader *reader, unsigned first)
{
    unsigned kept = first;
    for (unsigned i = first; i < reader->lines->len; i++) {
        const Line *line = &g_array_index(reader->lines, Line, i);
        Marker marker = line->quotes ? MARKER_NONE : marker_of(line->text);
        if (marker == MARKER_SIGNON || marker == MARKER_ENDPRESS)
            return;
        kept += i == kept && (!*line->text || g_str_equal(line->text, "--"));
    }
    g_array_set_size(reader->lines, kept);
}

static Reader *reader_of(void *parser)
{
    return ((htmlParserCtxt *)parser)->_private;
}

static void on_start(void *parser, const xmlChar *tag, const xmlChar **attributes)
{
    Reader *reader = reader_of(parser);
    const char *name = (const char *)tag;
    reader->too_deep |= reader->depth == LIMIT_HTML_DEPTH;
    if (reader->too_deep)
        return;
    if (is_block(name))
        end_block(reader);
    Style style = style_inside(reader, name, attributes);
    if (style.signature && !reader->open[reader->depth].style.signature)
        end_block(reader);
    if (g_str_equal(name, "br") && !style.hidden)
        end_line(reader);
    reader->open[++reader->depth] = (Element){.style = style, .first_line = reader->lines->len};
}

static void on_end(void *parser, const xmlChar *tag)
{
    Reader *reader = reader_of(parser);
    const char *name = (const char *)tag;
    if (reader->too_deep || reader->depth == 0)
        return;
    const Element *element = &reader->open[reader->depth];
    bool ends_signature = element->style.signature && !element[-1].style.signature;
    if (is_block(name) || ends_signature)
        end_block(reader);
    if (ends_signature)
        drop_signature(reader, element->first_line);
    if (g_str_equal(name, "td") || g_str_equal(name, "th"))
        reader->open[reader->depth - 1].has_tall_cell |=
            count_written_lines(reader, element->first_line) > 1;
    else if (g_str_equal(name, "tr") && !element->has_tall_cell &&
             count_written_lines(reader, element->first_line) > 1)
        join_row(reader, element);
    reader->depth--;
}

/* Word turns "-->", "==>", ":)" and bullets into letters of this font. */
static gunichar from_wingdings(gunichar c)
{
    switch (c & ~(gunichar)SYMBOL_FONT_AREA) {
    case 0xe0:
    case 0xe8:
        return U'→';
    case 'J':
        return U'☺';
    case 0xa7:
    case 0xd8:
    case 0xfc:
        return U'•';
    default:
        return c;
    }
}

static void add_character(Reader *reader, const Style *style, gunichar c)
{
    if (style->preformatted && c == '\n') {
        end_line(reader);
    } else if (!style->preformatted && (c == ' ' || c == '\t' || c == '\n')) {
        reader->space_is_due = reader->current->len > 0;
    } else if (c == '\t' || !g_unichar_iscntrl(c)) {
        if (reader->space_is_due)
            g_string_append_c(reader->current, ' ');
        reader->space_is_due = false;
        c = style->wingdings ? from_wingdings(c) : c;
        g_string_append_unichar(reader->current, c == NO_BREAK_SPACE ? ' ' : c);
    }
}

static void on_text(void *parser, const xmlChar *bytes, int size)
{
    Reader *reader = reader_of(parser);
    const Style *style = &reader->open[reader->depth].style;
    if (style->hidden || reader->too_deep)
        return;
    const char *text = (const char *)bytes;
    for (const char *at = text; at < text + size; at = g_utf8_next_char(at))
        add_character(reader, style, g_utf8_get_char(at));
}

/* Feeding the parser in pieces lets us end its input as soon as a limit is passed. */
static int on_read(void *data, char *buffer, int room)
{
    Reader *reader = data;
    reader->too_deep |= reader->parser->maxatts > MOST_ATTRIBUTE_SLOTS;
    size_t size = reader->too_deep ? 0 : strnlen(reader->unread, (size_t)room);
    memcpy(buffer, reader->unread, size);
    reader->unread += size;
    return (int)size;
}

/* libxml2 would leave Word's "<![if …]>" and "<![endif]>" in the text, and would nest each of
 * Gmail's <wbr> in the one before. */
static char *without_misread_tags(const char *html)
{
    GString *out = g_string_new(NULL);
    for (const char *at = html; *at; at++) {
        if (*at != '<' || (strncmp(at, "<![", 3) != 0 && g_ascii_strncasecmp(at, "<wbr", 4) != 0)) {
            g_string_append_c(out, *at);
            continue;
        }
        size_t length = 1 + strcspn(at + 1, "<>");
        bool ends_comment = at[length] == '>' && strncmp(at + length - 2, "--", 2) == 0;
        if (at[length] == '>' && !ends_comment)
            at += length;
        else
            g_string_append_c(out, *at);
    }
    return g_string_free(out, FALSE);
}

static void *start_libxml(void *unused)
{
    xmlInitParser();
    return unused;
}

static void parse(Reader *reader, const char *html)
{
    static GOnce once = G_ONCE_INIT;
    g_once(&once, start_libxml, NULL);
    g_autofree char *source = without_misread_tags(html);
    reader->unread = source;
    reader->parser = htmlNewParserCtxt();
    reader->parser->_private = reader;
    *reader->parser->sax = (htmlSAXHandler){.startElement = on_start,
                                            .endElement = on_end,
                                            .characters = on_text,
                                            .ignorableWhitespace = on_text};
    htmlCtxtReadIO(reader->parser, on_read, NULL, reader, NULL, "UTF-8",
                   HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET |
                       HTML_PARSE_IGNORE_ENC);
    htmlFreeParserCtxt(reader->parser);
    end_block(reader);
}

static char *write_lines(const GArray *lines)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0; i < lines->len && text->len <= LIMIT_TEXT_BYTES; i++) {
        const Line *line = &g_array_index(lines, Line, i);
        for (unsigned level = 0; level < line->quotes + line->indents; level++)
            g_string_append(text, level < line->quotes ? "> " : "  ");
        g_string_append(text, line->text);
        g_string_append_c(text, '\n');
    }
    return text->len <= LIMIT_TEXT_BYTES ? g_strdup(text->str) : NULL;
}

static void line_clear(void *line)
{
    g_free(((Line *)line)->text);
}

char *html_to_text(const char *html, InboundProblem *problem)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(lines, line_clear);
    g_autoptr(GString) current = g_string_new(NULL);
    Reader reader = {.lines = lines, .current = current};
    parse(&reader, html);
    char *text = reader.too_deep ? NULL : write_lines(lines);
    if (!text)
        *problem = reader.too_deep ? INBOUND_TOO_DEEP : INBOUND_TOO_MUCH_TEXT;
    return text;
}
