/* What a power may order, as a form offers it. The adjudicator says what is legal. */
#pragma once
#include "judge/report/diplomacy/scribe.h"

/* One order to be given: a unit's, or one of the builds or removals that are due. */
typedef struct {
    DipUnit unit;          /* for a build or a removal, only its power */
    GArray *legal;         /* DipOrder */
    const DipOrder *filed; /* in the step, or NULL */
} Slot;

/* An array of Slots, which frees them. */
GArray *choices_of(const DipStep *step, DipPower power);

/* What would happen anyway to a slot with no order: a hold, a disband or a waive. NULL for a
 * removal, which its player should choose. */
const DipOrder *choices_default(const Slot *slot);

/* An order in the record's form; in words, without its unit; and as its kind and the spots that
 * are tapped for it. Each lasts as long as the scribe. */
const char *choices_text(Scribe *scribe, const DipOrder *order);
const char *choices_words(Scribe *scribe, const DipOrder *order);
const char *choices_way(Scribe *scribe, const DipOrder *order);
