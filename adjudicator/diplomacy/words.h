/* The words of an order, and the parts that each could play; private to the order reader. */
#pragma once
#include "adjudicator/diplomacy/names.h"

/* A word may have several roles, and may name a province besides. */
typedef enum {
    WORD_ARMY = 1 << 0,
    WORD_FLEET = 1 << 1,
    WORD_FILLER = 1 << 2,
    WORD_HOLD = 1 << 3,
    WORD_MOVE = 1 << 4,
    WORD_SUPPORT = 1 << 5,
    WORD_CONVOY = 1 << 6,
    WORD_VIA = 1 << 7,
    WORD_BUILD = 1 << 8,
    WORD_DISBAND = 1 << 9,
    WORD_REMOVE = 1 << 10,
    WORD_WAIVE = 1 << 11,
    WORD_DASH = 1 << 12, /* or an arrow; always with WORD_MOVE */
    WORD_FROM = 1 << 13,
    WORD_VERB = WORD_HOLD | WORD_MOVE | WORD_SUPPORT | WORD_CONVOY | WORD_VIA | WORD_BUILD |
                WORD_DISBAND | WORD_REMOVE | WORD_WAIVE,
} DipWordRole;

typedef struct {
    const char *start, *end; /* in the text */
    DipKey key;              /* empty for a dash or a stray sign */
    unsigned roles;
    bool bracketed; /* follows a slash or an opening bracket */
} DipWord;

enum { DIP_MAX_WORDS = 100, DIP_MAX_NAME_WORDS = 7 };

typedef struct {
    int count;
    DipWord words[DIP_MAX_WORDS + 1]; /* ended by an empty one */
} DipWords;

/* Splits valid UTF-8. Past the limit, the last word is a stray sign that nothing accepts. */
void dip_words_split(const char *text, DipWords *words);

/* The keyword with one of these roles that a key may be a misspelling of, or NULL. */
const char *dip_words_suggest(const char *key, unsigned roles);

/* Past the end, this is the empty word. */
static inline const DipWord *dip_word_at(const DipWords *words, int at)
{
    return &words->words[MIN(at, words->count)];
}

/* Several words taken as one name. */
typedef struct {
    char joined[sizeof(DipKey)], spaced[sizeof(DipKey) + DIP_MAX_NAME_WORDS];
    bool dashed, ends_in_letter;
} DipSpan;

/* False if those words cannot be a name. */
bool dip_words_span(const DipWords *words, int at, int length, DipSpan *span);

/* The number of words that name a coast: "nc", "north", "north coast", "/n", "(n.c.)". */
int dip_words_coast(const DipWords *words, int at, DipCoast *coast);
