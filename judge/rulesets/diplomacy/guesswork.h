/* The computer's play where units are hidden. */
#pragma once
#include "judge/rulesets/ruleset.h"

/* The Ruleset's `play`. In a game that hides nothing it is diplomacy_play. */
bool diplomacy_play_by_sight(const SeatView *view, Rng *rng, Play *play, GError **error);
