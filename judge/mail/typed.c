#include "judge/mail/typed.h"

#include "judge/mail/shape.h"

static bool is_within(gunichar c, gunichar first, gunichar last)
{
    return c >= first && c <= last;
}

static bool is_among(gunichar c, const char *characters)
{
    return c != 0 && g_utf8_strchr(characters, -1, c);
}

/* An arrow that points left does not count: reading it as "->" would turn an order around. */
static bool is_arrow(gunichar c)
{
    bool by_word = c == 0xf0e0 || c == 0xf0e8; /* Wingdings, in the private use area */
    return !is_among(c, "←⇐⟵⟸⬅⇦") &&
           (by_word || is_within(c, 0x2190, 0x21ff) || is_within(c, 0x2798, 0x27be) || c == U'➔' ||
            is_within(c, 0x27f5, 0x27ff) || is_within(c, 0x2900, 0x297f) || c == U'⮕' ||
            is_within(c, 0x2b00, 0x2b0d) || is_within(c, 0x2b60, 0x2b8f) ||
            is_within(c, 0x1f800, 0x1f8ff));
}

static char last_of(const GString *text)
{
    return text->str[text->len > 0 ? text->len - 1 : 0];
}

static bool ends_with(const GString *text, const char *end)
{
    size_t length = strlen(end);
    return text->len >= length && g_ascii_strcasecmp(text->str + text->len - length, end) == 0;
}

static void add_space(GString *text)
{
    if (text->len > 0 && last_of(text) != ' ')
        g_string_append_c(text, ' ');
}

/* Takes in the shaft already written, as in "-->" and "==>". */
static void add_arrow(GString *text)
{
    if (ends_with(text, "- "))
        g_string_truncate(text, text->len - 1);
    while (last_of(text) == '-' || last_of(text) == '=')
        g_string_truncate(text, text->len - 1);
    g_string_append(text, "->");
}

/* A Japanese keyboard's dash key gives the mark for a long vowel. */
static bool is_dash(gunichar c, const GString *before)
{
    return g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION || is_among(c, "−─➖⁃") ||
           (c == U'ー' && g_ascii_isprint(last_of(before)));
}

static bool is_lettering(gunichar c)
{
    return c >= 0x80 && c != U'ー' && (g_unichar_isalpha(c) || g_unichar_ismark(c)) &&
           !shape_is_invisible(c);
}

static bool ends_in_shaft(const GString *text)
{
    return last_of(text) == '-' || last_of(text) == '=' || ends_with(text, "- ");
}

static void add_plain(GString *text, gunichar c)
{
    if (g_unichar_isspace(c))
        add_space(text);
    else if (c == '>' ? ends_in_shaft(text) : c >= 0x80 && is_arrow(c))
        add_arrow(text);
    else if (c < 0x80)
        g_string_append_c(text, (char)c);
    else if (is_dash(c, text)) /* a phone makes one long dash of the two in "days --TWTF-" */
        g_string_append(text, c == U'—' && ends_with(text, "days ") ? "--" : "-");
    else if (is_among(c, "‘’‚‛′"))
        g_string_append_c(text, '\'');
    else if (is_among(c, "“”„‟"))
        g_string_append_c(text, '"');
    else if (is_among(c, "、。"))
        g_string_append_c(text, c == U'、' ? ',' : '.');
    else if (!shape_is_invisible(c))
        g_string_append_unichar(text, c);
}

/* The length of a link or picture that a mail program has spelled out at `text`, or 0. */
static size_t link_length(const char *text)
{
    static const char *const openings[] = {
        "<http://", "<https://", "<mailto:", "<tel:", "[cid:", "[image:"};
    if (*text != '<' && *text != '[')
        return 0;
    for (size_t i = 0; i < G_N_ELEMENTS(openings); i++) {
        if (g_ascii_strncasecmp(text, openings[i], strlen(openings[i])) != 0)
            continue;
        size_t length = 1 + strcspn(text + 1, *text == '<' ? "<>" : "[]");
        return text[length] == (*text == '<' ? '>' : ']') ? length + 1 : 0;
    }
    return 0;
}

/* "1.", "1)" or "(1)". */
static size_t number_length(const char *text)
{
    size_t opening = *text == '(';
    size_t digits = strspn(text + opening, G_CSET_DIGITS);
    const char *end = text + opening + digits;
    bool is_numbered = digits > 0 && digits <= 3 && (*end == '.' || *end == ')') &&
                       (end[1] == ' ' || g_ascii_isalpha(end[1]));
    return is_numbered ? opening + digits + 1 : 0;
}

static size_t bullet_length(const char *text)
{
    gunichar first = g_utf8_get_char(text);
    bool is_shape = is_within(first, U'■', U'◿');
    if (is_shape || is_among(first, "•·‣∙・★☆✓✔❖") || first == 0xf0b7 || first == 0xf0a7)
        return (size_t)(g_utf8_next_char(text) - text);
    if (g_str_has_prefix(text, "-> ") || g_str_has_prefix(text, "o A ") ||
        g_str_has_prefix(text, "o F "))
        return strcspn(text, " ");
    if (is_among(first, "-*+") && (text[1] == ' ' || text[1] == '\0'))
        return 1;
    return first == '-' && g_ascii_isalpha(text[1]) ? 1 : number_length(text);
}

static void drop_last(GString *text, char c)
{
    if (last_of(text) == c)
        g_string_truncate(text, text->len - 1);
}

static void drop_decoration(GString *text)
{
    drop_last(text, ' ');
    g_string_erase(text, 0, (gssize)bullet_length(text->str));
    if (text->len > 2 && text->str[0] == '*' && last_of(text) == '*') /* bold */
        drop_last(g_string_erase(text, 0, 1), '*');
    drop_last(text, '.');
}

/* NFKC, a piece at a time, because GLib's time grows with the square of the accents. A piece ends
 * before an ASCII character, which never combines with the one before it, or inside a run that is
 * longer than any word. */
static char *normalized(const char *raw)
{
    enum { SHORTEST_PIECE = 32, LONGEST_PIECE = 200 };
    GString *normal = g_string_new(NULL);
    for (const char *start = raw, *end = raw; *start; start = end) {
        while (*end && end - start < (*end & 0x80 ? LONGEST_PIECE : SHORTEST_PIECE))
            end = g_utf8_next_char(end);
        g_autofree char *piece = g_utf8_normalize(start, end - start, G_NORMALIZE_NFKC);
        g_string_append(normal, piece);
    }
    return g_string_free(normal, FALSE);
}

/* Makes "PRESSTO G" into "PRESS TO G": the classic judge needs no space between keywords. */
static void part_press_from_option(GString *text)
{
    static const char *const commands[] = {"press", "broadcast"};
    static const char *const options[] = {"to",   "grey",   "gray",    "white",
                                          "fake", "nofake", "partial", "anonymous"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        size_t length = strlen(commands[i]);
        if (g_ascii_strncasecmp(text->str, commands[i], length) != 0)
            continue;
        for (size_t j = 0; j < G_N_ELEMENTS(options); j++)
            if (g_ascii_strncasecmp(text->str + length, options[j], strlen(options[j])) == 0)
                g_string_insert_c(text, (gssize)length, ' ');
    }
}

char *typed_clean(const char *raw)
{
    g_autofree char *normal = g_str_is_ascii(raw) ? NULL : normalized(raw);
    GString *text = g_string_new(NULL);
    for (const char *at = normal ? normal : raw; *at;) {
        size_t link = link_length(at);
        gunichar c = g_utf8_get_char(at);
        if (is_lettering(c)) /* add_plain would come to the same, slowly */
            g_string_append_unichar(text, c);
        else if (link == 0)
            add_plain(text, c);
        at = link > 0 ? at + link : g_utf8_next_char(at);
    }
    drop_decoration(text);
    part_press_from_option(text);
    g_string_replace(text, " -- ", " - ", 0);
    return g_strstrip(g_string_free(text, FALSE));
}
