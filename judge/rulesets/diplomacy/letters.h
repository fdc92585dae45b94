/* A computer's press in one sitting: what it hears, and the letters that it writes. */
#pragma once
#include "adjudicator/diplomat/player.h"
#include "judge/rulesets/ruleset.h"

/* Answers what the seat has heard, and opens the phase's talks if it has not yet. Returns Remarks.
 * Sets `changed` if its deals or beliefs are no longer those that its orders were made with. */
GPtrArray *letters_exchange(const SeatView *view, const DipRecord *record, DipPlayer *player,
                            const DipEffort *effort, Rng *rng, bool *changed);
