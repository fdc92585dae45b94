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
    WORD_WITH = 1 << 14,
    WORD_SHIPPED = 1 << 15, /* "convoy", as it is said of the army */
    WORD_SEA = 1 << 16,
    WORD_LAND = 1 << 17,
    WORD_NO = 1 << 18,
    WORD_AND = 1 << 19,
    WORD_PLURAL = 1 << 20, /* always with a type */
    WORD_NUMBER = 1 << 21,
    WORD_REMARK = 1 << 22, /* adds nothing at the end of an order */
    WORD_RESULT = 1 << 23, /* nor does this, if it is set off as web sites do */
    WORD_ALL = 1 << 24,
    WORD_GO = 1 << 25,  /* WORD_MOVE in letters, which may begin an order */
    WORD_OFF = 1 << 26, /* disbands the unit before it, but never one that follows */
    WORD_TYPE = WORD_ARMY | WORD_FLEET,
    WORD_VERB = WORD_HOLD | WORD_MOVE | WORD_SUPPORT | WORD_CONVOY | WORD_VIA | WORD_BUILD |
                WORD_DISBAND | WORD_OFF | WORD_REMOVE | WORD_WAIVE,
} DipWordRole;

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
