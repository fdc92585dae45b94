/* The note with which THX answers an order. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/daide/lexicon.h"

/* Reads the inside of an order's brackets, as given by `power`, and checks it against the position.
 * Returns MBV, with the order made exact, or the note that refuses it. */
DaideToken note_on_order(const Lexicon *lexicon, const DipPosition *position, DipPower power,
                         Span span, DipOrder *order);

/* MBV if a checked order may join those on file; NMB or NMR if it is one too many. */
DaideToken note_on_number(const DipStep *step, const DipOrder *order);
