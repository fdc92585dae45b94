/* The keywords of orders; private to the order reader. */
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

/* The DipWordRoles of a word. */
unsigned dip_keyword_roles(const DipKey *key);

/* The roles that it has besides in informal text. */
unsigned dip_keyword_informal_roles(const DipKey *key);

/* The count, from 1 to 9, that a word such as "2" or "two" gives; or 0. */
int dip_keyword_number(const DipKey *key);

/* The keyword with one of these roles that a key may be a misspelling of, or NULL. */
const char *dip_keyword_suggest(const char *key, unsigned roles);
