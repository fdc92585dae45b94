#include "judge/commands/reading/keywords.h"

typedef struct {
    const char *letters;
    size_t length;
    bool optional;
    const char *next;
} Keyword;

static void respell(char *line, const char *from, const char *to)
{
    for (char *at = strstr(line, from); at; at = strstr(at + 1, from))
        for (size_t i = 0; to[i]; i++)
            at[i] = to[i];
}

char *keywords_canonical(const char *line)
{
    char *canonical = g_ascii_strup(line, -1);
    respell(canonical, "GRAY", "GREY");
    respell(canonical, "CENTRE", "CENTER");
    return canonical;
}

static bool read_keyword(const char *pattern, Keyword *keyword)
{
    pattern += strspn(pattern, " ");
    keyword->optional = *pattern == '[';
    keyword->letters = pattern + keyword->optional;
    keyword->length = strspn(keyword->letters, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/@");
    const char *end = keyword->letters + keyword->length;
    if (!keyword->length || (keyword->optional ? *end != ']' : !strchr(" |", *end)))
        return false;
    keyword->next = end + keyword->optional;
    return true;
}

/* Past the letters, with any spaces, hyphens or apostrophes before or among them; or NULL. */
static const char *skip_letters(const char *line, const char *letters, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        line += strspn(line, " -_'");
        if (*line++ != letters[i])
            return NULL;
    }
    return line;
}

static KeywordMatch longer(KeywordMatch a, KeywordMatch b)
{
    return b.length > a.length ? b : a;
}

/* Whether the text begins with one of the words that an argument such as "any/white/none" offers.
 * They are keywords too, so they need no space before them. */
static bool begins_a_choice(const char *arguments, const char *text)
{
    const char *choice = arguments + strspn(arguments, " ");
    const char *end = choice + strcspn(choice, " |");
    if (!memchr(choice, '/', (size_t)(end - choice)))
        return false;
    for (size_t length; choice < end; choice += length + 1) {
        length = strcspn(choice, "/ |");
        if (g_ascii_strncasecmp(choice, text, length) == 0)
            return true;
    }
    return false;
}

static bool ends_keywords(const char *arguments, const char *at)
{
    return at[-1] == '@' || !(g_ascii_isalnum(*at) || *at & 0x80) || begins_a_choice(arguments, at);
}

static KeywordMatch match_from(const char *pattern, const char *line, const char *at, bool negated)
{
    Keyword keyword;
    if (!read_keyword(pattern, &keyword))
        return (KeywordMatch){at > line && ends_keywords(pattern, at) ? (size_t)(at - line) : 0,
                              negated};

    KeywordMatch best = {0};
    if (keyword.optional)
        best = match_from(keyword.next, line, at, negated);
    bool negation = keyword.optional && g_str_has_prefix(keyword.letters, "NO");
    bool plural = keyword.length > 3 && keyword.letters[keyword.length - 1] == 'S';
    const char *end = skip_letters(at, keyword.letters, negation ? 2 : keyword.length - plural);
    if (!end)
        return best;
    best = longer(best, match_from(keyword.next, line, end, negated || negation));
    end += *end == '\'';
    if (*end == (negation ? 'T' : 'S'))
        best = longer(best, match_from(keyword.next, line, end + 1, negated || negation));
    return best;
}

KeywordMatch keywords_match(const char *pattern, const char *line)
{
    bool may_match = *pattern == '[' ? g_ascii_isalpha(*line) : *pattern == *line;
    return may_match ? match_from(pattern, line, line, false) : (KeywordMatch){0};
}

const char *keywords_end(const char *pattern)
{
    for (Keyword keyword; read_keyword(pattern, &keyword);)
        pattern = keyword.next;
    return pattern + strspn(pattern, " ");
}

char *keywords_required(const char *pattern, const char *between)
{
    GString *words = g_string_new(NULL);
    for (Keyword keyword; read_keyword(pattern, &keyword); pattern = keyword.next)
        if (!keyword.optional)
            g_string_append_len(g_string_append(words, words->len ? between : ""), keyword.letters,
                                (gssize)keyword.length);
    return g_string_free(words, FALSE);
}
