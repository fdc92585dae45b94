/* All that a name in a mail could mean; private to the order reader. */
#pragma once
#include "adjudicator/diplomacy/words.h"

enum { DIP_MAX_MEANINGS = 12 };

typedef struct {
    int count;
    int length;    /* of the name, in words */
    bool listed;   /* the board's file gives the name to the first */
    bool official; /* and reports and records print it */
    DipProvince each[DIP_MAX_MEANINGS];
} DipMeanings;

/* A full name has one meaning. Any other has the one that the board lists, those that it is short
 * for, and those that custom gives it. Leaves `length` at 0. */
void dip_meanings_find(const DipVariant *variant, const DipSpan *name, DipMeanings *meanings);
