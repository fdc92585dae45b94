/* Private to the order reader; order_text.h has what order_parse.c offers to others. */
#pragma once
#include "adjudicator/diplomacy/sentence.h"

/* Marks each word before which an order that begins at the word `at` could end. */
void dip_order_ends(DipSentence *sentence, int at, bool ends[DIP_MAX_WORDS + 1]);
