#include "adjudicator/diplomacy/words.h"

#include "adjudicator/diplomacy/source.h"

static const struct {
    unsigned role;
    const char *const spellings[16];
} vocabulary[] = {
    {WORD_ARMY, {"army", "a"}},
    {WORD_FLEET, {"fleet", "f"}},
    {WORD_FILLER, {"the", "an", "in", "at", "on", "from", "my", "unit", "new", "defaults"}},
    {WORD_FROM, {"from"}},
    {WORD_HOLD, {"hold", "holds", "holding", "h", "stand", "stands", "stay", "stays", "xxx"}},
    {WORD_MOVE,
     {"move", "moves", "moving", "m", "to", "into", "attack", "attacks", "retreat", "retreats", "r",
      "ret", "go", "goes"}},
    {WORD_SUPPORT, {"support", "supports", "supporting", "s", "sup", "supp"}},
    {WORD_CONVOY,
     {"convoy", "convoys", "convoying", "c", "con", "conv", "transport", "transports", "t"}},
    {WORD_VIA, {"via", "by"}},
    {WORD_BUILD, {"build", "builds", "b"}},
    {WORD_DISBAND, {"disband", "disbands", "d", "dis", "destroy", "otb"}},
    {WORD_REMOVE, {"remove", "removes", "removing", "r", "rem", "debuild"}},
    {WORD_WAIVE, {"waive", "waives", "waived", "w"}},
};

static unsigned roles_of(const char *key)
{
    unsigned roles = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(vocabulary); i++)
        for (const char *const *each = vocabulary[i].spellings; *each; each++)
            if (**each == *key && g_str_equal(*each, key))
                roles |= vocabulary[i].role;
    return roles;
}

const char *dip_words_suggest(const char *key, unsigned roles)
{
    const char *suggestion = NULL;
    int fewest = G_MAXINT;
    for (size_t i = 0; i < G_N_ELEMENTS(vocabulary); i++)
        for (const char *const *each = vocabulary[i].spellings; *each; each++) {
            int slips = dip_slips(key, *each);
            if (vocabulary[i].role & roles && strlen(*each) > 3 && slips && slips < fewest) {
                fewest = slips;
                suggestion = *each;
            }
        }
    return suggestion;
}

static bool is_dash(gunichar character)
{
    bool arrow = (character >= 0x2190 && character <= 0x21FF) ||
                 (character >= 0x2794 && character <= 0x27BF) ||
                 (character >= 0x27F0 && character <= 0x27FF) || character == 0x2B95;
    return arrow || character == '>' || character == '=' || character == 0x2212 ||
           g_unichar_type(character) == G_UNICODE_DASH_PUNCTUATION;
}

static bool is_apostrophe(gunichar character)
{
    return character == '\'' || character == 0x2019;
}

/* Signs that only separate words. A question mark is not one: it makes a line a question. */
static bool is_gap(gunichar character)
{
    bool quote = character >= 0x2018 && character <= 0x201F;
    return dip_is_space(character) || dip_is_invisible(character) || g_unichar_ismark(character) ||
           quote || character == 0x2022 || character == 0x2026 ||
           (character < 128 && strchr(".,;:!/\\()[]\"'`*_", (int)character));
}

static bool is_in_word(gunichar character)
{
    return g_unichar_isalnum(character) || g_unichar_ismark(character) ||
           dip_is_invisible(character);
}

static const char *skip_while(const char *at, bool (*test)(gunichar))
{
    while (*at && test(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

/* Passes the "'s" of "France's". */
static const char *skip_possessive(const char *at)
{
    if (!is_apostrophe(g_utf8_get_char(at)))
        return at;
    const char *letter = g_utf8_next_char(at);
    return g_ascii_tolower(*letter) == 's' && !g_ascii_isalnum(letter[1]) ? letter + 1 : at;
}

/* Passes gaps, and markers such as "(*bounce*)" in a line that was copied from a report. */
static const char *skip_gaps(const char *at, bool *bracketed)
{
    while (*at && is_gap(g_utf8_get_char(at))) {
        const char *close = g_str_has_prefix(at, "(*") ? strstr(at, "*)") : NULL;
        *bracketed |= strchr("/\\([", *at) != NULL;
        at = close ? close + 2 : g_utf8_next_char(at);
    }
    return at;
}

static const char *read_word(const char *at, DipWord *word)
{
    gunichar first = g_utf8_get_char(at);
    word->start = at;
    if (is_dash(first)) {
        word->end = skip_while(at, is_dash);
        word->roles = WORD_DASH | WORD_MOVE;
    } else if (is_in_word(first)) {
        word->end = skip_while(at, is_in_word);
        word->key = dip_key(at, (size_t)(word->end - at));
        word->roles = roles_of(word->key.text);
    } else {
        word->end = g_utf8_next_char(at);
    }
    return skip_possessive(word->end);
}

void dip_words_split(const char *text, DipWords *words)
{
    for (words->count = 0;; words->count++) {
        DipWord *word = &words->words[words->count];
        *word = (DipWord){0};
        text = skip_gaps(text, &word->bracketed);
        word->start = word->end = text;
        if (!*text || words->count == DIP_MAX_WORDS)
            break;
        text = read_word(text, word);
    }
    if (*text) {
        DipWord *last = &words->words[DIP_MAX_WORDS - 1];
        *last = (DipWord){.start = last->start, .end = last->end};
    }
}

bool dip_words_span(const DipWords *words, int at, int length, DipSpan *span)
{
    if (length > DIP_MAX_NAME_WORDS || at + length > words->count ||
        !*dip_word_at(words, at)->key.text || !*dip_word_at(words, at + length - 1)->key.text)
        return false;
    *span = (DipSpan){0};
    char *joined = span->joined, *spaced = span->spaced;
    for (const DipWord *word = dip_word_at(words, at); length--; word++) {
        span->dashed |= (word->roles & WORD_DASH) != 0;
        if (word->roles & WORD_DASH)
            continue;
        size_t size = strlen(word->key.text);
        span->ends_in_letter = *span->joined && size == 1;
        if (!size || (size_t)(joined - span->joined) + size >= sizeof span->joined)
            return false;
        if (*span->spaced)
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
    for (*coast = DIP_NORTH; *coast <= DIP_WEST; ++*coast) {
        bool initial = key[0] == dip_coast_name(*coast)[0] && !key[1];
        if (g_str_equal(key, dip_coast_abbreviation(*coast)))
            return 1;
        if (g_str_equal(key, dip_coast_name(*coast)) || (initial && word->bracketed))
            return g_str_equal(next, "coast") || (initial && g_str_equal(next, "c")) ? 2 : 1;
    }
    return 0;
}
