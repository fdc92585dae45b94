/* What the judge may ask of a Diplomacy board: phases, conditions, places and the years gone by. */
#pragma once
#include "judge/rulesets/ruleset.h"

extern const BoardRules diplomacy_board_rules;
