/* Turns, places, units and orders as tokens. Readers take only what the grammar has accepted. */
#pragma once
#include "adjudicator/diplomacy/order.h"
#include "adjudicator/diplomacy/position.h"
#include "judge/daide/lexicon.h"

/* Writers add the term's own brackets, if it has any. */
void put_turn(Message *message, DipPhase phase);
void put_place(Message *message, const Lexicon *lexicon, DipSpot spot);
void put_order(Message *message, const Lexicon *lexicon, const DipPosition *position,
               const DipOrder *order);

/* This one adds none: NOW puts more inside them. */
void put_unit(Message *message, const Lexicon *lexicon, DipUnit unit);

DaideToken coast_token(DipCoast coast);

/* Steps over a turn, if one comes next. Returns false if it is not the given phase. */
bool take_turn(Span *span, DipPhase phase);

/* Reads the inside of an order's brackets. Returns MBV, or the note that refuses it whatever the
 * units may be: NRS if it belongs to another kind of phase. */
DaideToken read_order(const Lexicon *lexicon, DipPhaseKind kind, Span span, DipOrder *order);

DipPowerSet read_powers(Span span);
