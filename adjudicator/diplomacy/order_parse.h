/* Private to the order reader; order_text.h has what order_parse.c offers to others. */
#pragma once
#include "adjudicator/diplomacy/order.h"
#include "adjudicator/diplomacy/sentence.h"

typedef enum {
    DIP_GOAL_ORDER,
    DIP_GOAL_UNIT,     /* it is put in order->unit */
    DIP_GOAL_NAMELESS, /* an informal order that leaves out its unit's place: "retreat to Brest" */
} DipGoal;

/* Reads all of a sentence. The unit's power is the one that it names, if any. `why` may be NULL. */
bool dip_sentence_read(DipSentence *sentence, DipGoal goal, DipOrder *order, DipRefusal *why);

/* The same for a text, which need not be valid UTF-8. */
bool dip_dialect_read(DipDialect dialect, const char *text, DipGoal goal, DipOrder *order,
                      DipRefusal *why);

/* dip_order_split, in either dialect. */
GStrv dip_dialect_split(DipDialect dialect, const char *line);

/* Marks each word before which an order that begins at the word `at` could end. */
void dip_order_ends(DipSentence *sentence, int at, bool ends[DIP_MAX_WORDS + 1]);
