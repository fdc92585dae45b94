/* DAIDE's deals as our diplomats' deals, which are always between two powers. */
#pragma once
#include "adjudicator/diplomacy/position.h"
#include "adjudicator/diplomat/message.h"
#include "judge/daide/lexicon.h"

typedef struct {
    const Lexicon *lexicon;
    const DipPosition *position;
    DipPower computer, client;
} Parties;

/* Appends the DipDeals that the inside of a deal's brackets amounts to: several for an AND, or for
 * a list of enemies or provinces. Returns false if any part has no counterpart. */
bool read_deals(const Parties *parties, Span deal, GArray *deals);

/* Adds a deal, with its brackets. */
void put_deal(Message *message, const Parties *parties, const DipDeal *deal);
