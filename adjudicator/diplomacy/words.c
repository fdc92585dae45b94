#include "adjudicator/diplomacy/words.h"

#include "adjudicator/diplomacy/source.h"
#include "adjudicator/diplomacy/vocabulary.h"

/* What a character may be part of. An accent or an invisible one is at home in a word or a gap. */
typedef enum { STRAY = 0, LETTER = 1, GAP = 2, DASH = 4 } Class;

/* One that points left would turn an order around, so it is a stray sign. */
static bool is_arrow(gunichar character)
{
    bool arrow = (character >= 0x2190 && character <= 0x21FF) ||
                 (character >= 0x2794 && character <= 0x27BF) ||
                 (character >= 0x27F0 && character <= 0x27FF) || character == 0x2B95;
    return arrow && !g_utf8_strchr("←↚↞↢↤↩↼↽⇇⇐⇚⇜⇠⇤⇦⇽⟵⟸⟻⟽", -1, character);
}

/* A question mark is no gap: it makes a line a question. */
static unsigned class_of_ascii(char character)
{
    if (g_ascii_isalnum(character))
        return LETTER;
    if (character <= ' ' || strchr(".,;:!/\\|()[]\"'`*_\x7f", character))
        return GAP;
    return strchr("->=", character) ? DASH : STRAY;
}

static unsigned class_at(const char *at)
{
    if ((guchar)*at < 128)
        return class_of_ascii(*at);
    gunichar character = g_utf8_get_char(at);
    if (g_unichar_isalnum(character))
        return LETTER;
    if (g_unichar_ismark(character) || dip_is_invisible(character))
        return LETTER | GAP;
    bool quote = character >= 0x2018 && character <= 0x201F;
    if (quote || character == U'•' || character == U'…' || dip_is_space(character))
        return GAP;
    bool dash = character == U'−' || g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION;
    return dash || is_arrow(character) ? DASH : STRAY;
}

static const char *skip_class(const char *at, Class wanted)
{
    while (*at && class_at(at) & wanted)
        at = g_utf8_next_char(at);
    return at;
}

/* Passes the "'s" of "France's". */
static const char *skip_possessive(const char *at)
{
    if (*at != '\'' && g_utf8_get_char(at) != U'’')
        return at;
    const char *letter = g_utf8_next_char(at);
    return g_ascii_tolower(*letter) == 's' && !g_ascii_isalnum(letter[1]) ? letter + 1 : at;
}

/* The length of a marker such as "(*bounce*)" in a line that was copied from a report; or 0. */
static size_t marker_length(const char *at)
{
    if (at[0] != '(' || at[1] != '*')
        return 0;
    size_t close = 1 + strcspn(at + 1, "()");
    return at[close] == ')' && at[close - 1] == '*' ? close + 1 : 0;
}

static const char *skip_gaps(const char *at, DipWord *next)
{
    while (*at && class_at(at) & GAP) {
        next->bracketed |= *at == '/' || *at == '\\' || *at == '(' || *at == '[';
        next->after_comma |= *at == ',';
        size_t marker = marker_length(at);
        at = marker ? at + marker : g_utf8_next_char(at);
    }
    return at;
}

static const char *read_word(const char *at, DipWord *word)
{
    unsigned first = class_at(at);
    if (first == DASH) {
        word->end = skip_class(at, DASH);
        word->roles = WORD_DASH | WORD_MOVE;
    } else if (first == LETTER) {
        word->end = skip_class(at, LETTER);
        word->key = dip_key(at, (size_t)(word->end - at));
        word->roles = dip_keyword_roles(&word->key);
    } else {
        word->end = g_utf8_next_char(at);
        word->roles = *at == '&' || *at == '+' ? WORD_AND : 0;
    }
    return skip_possessive(word->end);
}

/* "(fails)", "-> fails" and "FAILS" are pasted results, where a plain "fails" is talk. */
static bool is_set_off(const DipWord *word)
{
    return word->bracketed || word[-1].roles & WORD_DASH || g_ascii_isupper(*word->start);
}

static int find_remarks(const DipWords *words)
{
    int first = words->count;
    for (int at = first - 1; at > 0 && dip_word_is(words, at, WORD_REMARK | WORD_RESULT); at--)
        if (dip_word_is(words, at, WORD_REMARK) || is_set_off(dip_word_at(words, at)))
            first = at -= dip_word_is(words, at - 1, WORD_FILLER | WORD_DASH);
    return first;
}

void dip_words_split(const char *text, DipWords *words)
{
    /* A bullet, or a zine's sign for a build or a removal. */
    bool dash = g_unichar_type(g_utf8_get_char(text)) == G_UNICODE_DASH_PUNCTUATION;
    if (*text == '+' || (dash && class_at(g_utf8_next_char(text)) != DASH))
        text = g_utf8_next_char(text);
    for (words->count = 0;; words->count++) {
        DipWord *word = &words->words[words->count];
        *word = (DipWord){0};
        text = skip_gaps(text, word);
        word->start = word->end = text;
        if (!*text || words->count == DIP_MAX_WORDS)
            break;
        text = read_word(text, word);
    }
    if (*text) {
        DipWord *last = &words->words[DIP_MAX_WORDS - 1];
        *last = (DipWord){.start = last->start, .end = last->end};
    }
    words->remarks = find_remarks(words);
}

bool dip_words_span(const DipWords *words, int at, int length, DipSpan *span)
{
    if (length > DIP_MAX_NAME_WORDS || at + length > words->count ||
        !*dip_word_at(words, at)->key.text || !*dip_word_at(words, at + length - 1)->key.text)
        return false;
    span->dashed = span->ends_in_letter = false;
    char *joined = span->joined, *spaced = span->spaced;
    for (const DipWord *word = dip_word_at(words, at); length--; word++) {
        span->dashed |= (word->roles & WORD_DASH) != 0;
        if (word->roles & WORD_DASH)
            continue;
        size_t size = strlen(word->key.text), used = (size_t)(joined - span->joined);
        span->ends_in_letter = used && size == 1 && word->roles;
        if (!size || used + size >= sizeof span->joined)
            return false;
        if (used)
            *spaced++ = ' ';
        joined = g_stpcpy(joined, word->key.text);
        spaced = g_stpcpy(spaced, word->key.text);
    }
    return true;
}

int dip_words_coast(const DipWords *words, int at, DipCoast *coast)
{
    const DipWord *word = dip_word_at(words, at);
    const char *key = word->key.text, *next = dip_word_at(words, at + 1)->key.text;
    *coast = DIP_WEST;
    while (*coast && *key != *dip_coast_name(*coast))
        --*coast;
    if (!*coast)
        return 0;
    if (g_str_equal(key, dip_coast_abbreviation(*coast)))
        return 1;
    bool says_coast = g_str_equal(next, "coast");
    if (!key[1])
        return says_coast || g_str_equal(next, "c") ? 2 : word->bracketed;
    const char *name = dip_coast_name(*coast);
    if (!g_str_has_prefix(key, name))
        return 0;
    const char *ending = key + strlen(name);
    return !*ending || g_str_equal(ending, "ern") ? 1 + says_coast : 0;
}
