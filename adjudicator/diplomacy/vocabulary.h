/* The keywords of orders; private to the order reader. */
#pragma once
#include "adjudicator/diplomacy/words.h"

/* The DipWordRoles of a word. */
unsigned dip_keyword_roles(const DipKey *key);

/* The roles that it has besides in informal text. */
unsigned dip_keyword_informal_roles(const DipKey *key);

/* The count, from 1 to 9, that a word such as "2" or "two" gives; or 0. */
int dip_keyword_number(const DipKey *key);

/* The keyword with one of these roles that a key may be a misspelling of, or NULL. */
const char *dip_keyword_suggest(const char *key, unsigned roles);
