/* Diplomacy as a Ruleset. */
#pragma once
#include "judge/rulesets/diplomacy/turn.h"
