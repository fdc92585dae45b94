/* The talk in and around an informal order; private to the order reader. */
#pragma once
#include "adjudicator/diplomacy/sentence.h"

/* A clause of valid UTF-8 without what adds nothing to its orders: a label, "I'll", a remark, a
 * pasted result. Sentences in it are parted by commas. The caller frees it. */
char *dip_without_chatter(const DipVariant *variant, const char *text);

/* The first word that makes a sentence a doubt, a wish, a negation or a tale of another turn; or
 * DIP_NONE. */
int dip_find_hedge(DipSentence *sentence);

/* Whether a word is a keyword, or begins the name of a place, a coast or a power. Gives the number
 * of words that it accounts for. */
int dip_known_length(DipSentence *sentence, int at);
