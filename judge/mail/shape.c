#include "judge/mail/shape.h"

enum { LONGEST_LABEL = 30, MOST_LABEL_SPACES = 3, SHORTEST_RULE = 3 };

bool shape_is_invisible(gunichar c)
{
    if (c < 0x80)
        return false;
    bool selects_variation = c >= 0xfe00 && c <= 0xfe0f;
    bool is_filler = c == 0x34f || c == 0x3164 || c == 0xfffc;
    return selects_variation || is_filler || g_unichar_type(c) == G_UNICODE_FORMAT;
}

static bool is_unseen(gunichar c)
{
    return g_unichar_isspace(c) || shape_is_invisible(c);
}

const char *shape_skip_blanks(const char *text)
{
    while (*text && is_unseen(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

bool shape_is_blank(const char *text)
{
    return *shape_skip_blanks(text) == '\0';
}

gunichar shape_last_character(const char *text)
{
    for (const char *at = text + strlen(text); at > text;) {
        at = g_utf8_prev_char(at);
        if (!is_unseen(g_utf8_get_char(at)))
            return g_utf8_get_char(at);
    }
    return 0;
}

bool shape_ends_in_colon(const char *text)
{
    gunichar last = shape_last_character(text);
    return last == ':' || last == U'：';
}

bool shape_opens_with(const char *text, const char *word)
{
    text = shape_skip_blanks(text);
    size_t length = strlen(word);
    return g_ascii_strncasecmp(text, word, length) == 0 && !g_ascii_isalnum(text[length]);
}

int shape_width(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (c < 0x80 || !g_unichar_iszerowidth(c))
            width += c >= 0x80 && g_unichar_iswide(c) ? 2 : 1;
    }
    return width;
}

bool shape_has_address(const char *text)
{
    for (const char *at = text; *at; at++)
        if (at[1] == '@' && !g_ascii_isspace(at[0]) && g_ascii_isalnum(at[2]))
            return true;
    return false;
}

/* The text with "9" for each digit of any script, ":" for any colon, and "a" for other letters. */
static char *outline_of(const char *text)
{
    GString *outline = g_string_new(" ");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (g_unichar_isdigit(c))
            g_string_append_c(outline, '9');
        else if (c == ':' || c == U'：')
            g_string_append_c(outline, ':');
        else if (c == '.' || c == '/' || c == '-')
            g_string_append_c(outline, '/');
        else if (!shape_is_invisible(c))
            g_string_append_c(outline, c < 0x80 && g_ascii_isalpha(c) ? 'a' : ' ');
    }
    return g_string_free(outline, FALSE);
}

/* Numbers that follow a letter are parts of names, such as S1901M. */
static bool has_year_and_day(const char *outline)
{
    bool year = false;
    bool day = false;
    for (const char *at = outline; *at; at++) {
        size_t digits = *at != '9' && *at != 'a' ? strspn(at + 1, "9") : 0;
        year |= digits == 4;
        day |= digits == 1 || digits == 2;
    }
    return year && day;
}

bool shape_has_date(const char *text)
{
    g_autofree char *outline = outline_of(text);
    return strstr(outline, "9:99") || strstr(outline, "9/9/99") || strstr(outline, "9/99/99") ||
           has_year_and_day(outline);
}

bool shape_has_time(const char *text)
{
    g_autofree char *outline = outline_of(text);
    return strstr(outline, "9:99") != NULL;
}

bool shape_is_labeled(const char *text)
{
    int letters = 0;
    int spaces = 0;
    bool after_space = false;
    for (text = shape_skip_blanks(text); *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (c == ':' || c == U'：')
            return letters > 0 && !g_str_has_prefix(text, "://");
        bool is_letter = g_unichar_isalpha(c) || g_unichar_ismark(c);
        if (!is_letter && !is_unseen(c) && c != '*' && c != '-' && c != '.')
            return false;
        letters += is_letter;
        spaces += g_unichar_isspace(c) && !after_space;
        after_space = g_unichar_isspace(c);
        if (letters > LONGEST_LABEL || spaces > MOST_LABEL_SPACES)
            return false;
    }
    return false;
}

static int take_strokes(const char **text)
{
    int count = 0;
    for (*text = shape_skip_blanks(*text);; *text = g_utf8_next_char(*text), count++) {
        gunichar c = g_utf8_get_char(*text);
        if (c != '_' && c != '=' && c != U'─' && g_unichar_type(c) != G_UNICODE_DASH_PUNCTUATION)
            return count;
    }
}

bool shape_is_rule(const char *text)
{
    return take_strokes(&text) >= SHORTEST_RULE && shape_is_blank(text);
}

bool shape_is_title(const char *text)
{
    if (take_strokes(&text) < 2)
        return false;
    while (*text) {
        if (take_strokes(&text) >= 2)
            return true;
        if (*text)
            text = g_utf8_next_char(text);
    }
    return false;
}
