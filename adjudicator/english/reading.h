/* The state of the reading of one piece of press; private to this folder. */
#pragma once
#include "adjudicator/english/grammar.h"
#include "adjudicator/english/meaning.h"
#include "adjudicator/english/stance.h"

typedef struct {
    const DipPosition *position;
    DipPower speaker, hearer;
    DipPress *press;
    DipPower mentioned; /* the last third power named, whom "them" stands for; or DIP_NONE */
    const Sentence *sentence;
    int findings; /* messages and remarks, with those that repeat */
    int steps;    /* that are left for pattern_match */
} Reading;

/* A phrase, with the stance of its clause. */
typedef struct {
    Sense sense;
    Match match;
    const Token *first;
    Subject subject;
    unsigned cues; /* before it */
    unsigned tail; /* after it */
    int strange;
} Clause;

/* Adds a message, unless the press has it already. */
void reading_say(Reading *reading, DipAct act, DipDeal deal);

void reading_remark(Reading *reading, DipRemark remark);

/* Notes a deal that may have been meant. */
static inline void reading_doubt(Reading *reading, DipTopic topic, DipDeal deal)
{
    reading_remark(reading, (DipRemark){topic, DIP_NONE, DIP_NONE, deal});
}

/* Finds on the board the orders that a clause speaks of. False if none fits; then, if `last` is
 * set, it says that the order is impossible. */
bool reading_orders(Reading *reading, const Clause *clause, bool last);

/* Reads a sentence in the fixed form that computers write: "I decline peace, because ...". */
bool reading_formal(Reading *reading, const char *text);
