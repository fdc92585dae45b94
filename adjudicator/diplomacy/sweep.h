/* Phrases that give one order to many units or builds; private to the order reader. */
#pragma once
#include "adjudicator/diplomacy/order.h"
#include "adjudicator/diplomacy/record.h"
#include "adjudicator/diplomacy/sentence.h"

typedef struct {
    DipOrderKind kind; /* a hold, a disband or a waive */
    DipUnitType type;  /* of the units meant, if it says */
    bool only_the_rest;
} DipSweep;

/* "All hold", "everything else holds", "no builds", "waive the rest". */
bool dip_sweep_read(DipSentence *sentence, DipSweep *sweep);

bool dip_sweep_file(DipStep *step, DipPower power, DipSweep sweep, DipRefusal *why);
