/* The two tables of supply centers. */
#pragma once
#include "judge/report/diplomacy/scribe.h"

/* Who owns each center; then each power's counts, and its builds or removals. */
void write_centers(Scribe *scribe, const Occasion *occasion, const DipPosition *position);
