/* All that a picture shows of a played turn. */
#pragma once
#include "adjudicator/diplomacy/outcome.h"

typedef struct {
    DipPhase phase;   /* that was played */
    GArray *outcomes; /* DipOutcome */
    DipPosition after;
} DipSeenTurn;

/* Appends a record's `seen` block, and the position after it. */
void dip_seen_turn_print(GString *out, const DipSeenTurn *turn);
