/* A computer's seat in a game of Diplomacy. */
#pragma once
#include "judge/rulesets/ruleset.h"

/* Ruleset.play. It answers what it has heard, opens the phase's talks if it has not yet, and
 * orders. If it has heard press that changes none of its deals, its orders stand. What it says to a
 * computer is either an answer or said once a phase, so two of them always fall silent. */
bool diplomacy_play(const SeatView *view, Rng *rng, Play *play, GError **error);
