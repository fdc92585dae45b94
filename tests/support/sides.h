/* Turns that have only sides, for tests of the rules that need no board. */
#pragma once
#include "judge/rulesets/ruleset.h"

/* The seven standard powers, alive and with three centers each. */
Turn standard_sides(void);

/* The set of the standard powers with these capital letters. */
SideSet standard_set(const char *letters);
