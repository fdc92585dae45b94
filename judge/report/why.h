/* One ruling of a Diplomacy game, step by step. */
#pragma once
#include "judge/report/results.h"

/* Whether any order in a played step came from a province or was a move to it. */
bool why_concerns(const DipStep *played, DipProvince province);

/* The orders that bore on a province and on the unit that was there, the strengths that they came
 * to, and what followed. Begins a new paragraph. */
void report_why(Page *page, const DipStep *played, DipProvince province);
