/* The words of an order, and the parts that each could play; private to the order reader. */
#pragma once
#include "adjudicator/diplomacy/vocabulary.h"

typedef struct {
    const char *start, *end; /* in the text */
    DipKey key;              /* empty for a dash or a stray sign */
    unsigned roles;
    bool bracketed; /* follows a slash or an opening bracket */
    bool after_comma;
} DipWord;

enum { DIP_MAX_WORDS = 100, DIP_MAX_NAME_WORDS = 7 };

typedef struct {
    int count;
    int remarks;                      /* the first of the last words that add nothing; or `count` */
    DipWord words[DIP_MAX_WORDS + 1]; /* ended by an empty one */
} DipWords;

/* Splits valid UTF-8. Past the limit, the last word is a stray sign that nothing accepts. */
void dip_words_split(const char *text, DipWords *words);

/* Past the end, this is the empty word. */
static inline const DipWord *dip_word_at(const DipWords *words, int at)
{
    return &words->words[MIN(at, words->count)];
}

static inline bool dip_word_is(const DipWords *words, int at, unsigned roles)
{
    return dip_word_at(words, at)->roles & roles;
}

static inline bool dip_word_spells(const DipWords *words, int at, const char *key)
{
    return g_str_equal(dip_word_at(words, at)->key.text, key);
}

/* Several words taken as one name. */
typedef struct {
    char joined[sizeof(DipKey)], spaced[sizeof(DipKey) + DIP_MAX_NAME_WORDS];
    bool dashed;
    bool ends_in_letter; /* one that is a keyword, such as "s" */
} DipSpan;

/* False if those words cannot be a name. */
bool dip_words_span(const DipWords *words, int at, int length, DipSpan *span);

/* The number of words that name a coast: "nc", "north", "northern coast", "/n", "n.c.". */
int dip_words_coast(const DipWords *words, int at, DipCoast *coast);
