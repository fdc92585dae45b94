/* Warnings to a player whose orders go against his deals with a computer. */
#pragma once
#include "judge/rulesets/ruleset.h"

/* Ruleset.describe_breaches. */
void diplomacy_describe_breaches(const View *view, const char *orders, int computer,
                                 const char *memory, Page *page);
