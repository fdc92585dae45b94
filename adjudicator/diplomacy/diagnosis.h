/* Why some words are not an order; private to the order reader. */
#pragma once
#include "adjudicator/diplomacy/order.h"
#include "adjudicator/diplomacy/sentence.h"

/* The farthest word at which a reading failed, and what was wanted there. */
typedef struct {
    int at;
    unsigned wanted_roles;
    bool wanted_place;
    bool too_long; /* a route ran out of room */
} DipImpasse;

void dip_diagnose(DipSentence *sentence, DipImpasse impasse, DipRefusal *why);

/* Puts some words, as they were typed, in a refusal. */
void dip_quote_words(const DipWords *words, int at, int length, DipRefusal *why);
