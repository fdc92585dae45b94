/* The messages that describe a board and a game. The caller frees each. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/daide/lexicon.h"

Message *view_map(const Lexicon *lexicon, DipBuildRule builds);             /* MDF */
Message *view_units(const Lexicon *lexicon, const DipPosition *position);   /* NOW */
Message *view_centers(const Lexicon *lexicon, const DipPosition *position); /* SCO */

/* MIS: just that one token if nothing is owed. */
Message *view_missing(const Lexicon *lexicon, const DipStep *step, DipPower power);

/* An ORD for each order of a played step, in an array that frees them. */
GPtrArray *view_results(const Lexicon *lexicon, const DipStep *played);
