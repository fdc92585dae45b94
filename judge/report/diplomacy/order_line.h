/* The line of a report that shows one order. */
#pragma once
#include "judge/report/diplomacy/scribe.h"

/* An order that is not played yet is shown by an outcome of DIP_DONE, with no dislodgement. */
void write_order_line(Scribe *scribe, DipPhaseKind kind, const DipOutcome *outcome);

/* "France:", padded for a line of retreats or adjustments. */
const char *wide_label(Scribe *scribe, DipPower power);
