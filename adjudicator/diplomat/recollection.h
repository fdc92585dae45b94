/* What the last few movement phases showed. They need not follow from each other, as in fog. */
#pragma once
#include "adjudicator/diplomacy/record.h"

enum { RECOLLECTED_PHASES = 4 };

/* What was last ordered in one province. */
typedef struct {
    DipOrder order;      /* its unit has no type if there was none */
    DipOrder before;     /* the last that differed from it, even for another unit */
    int repeats;         /* how often in a row it had been given before */
    int stays;           /* the phases in a row for which that unit had been there before */
    DipUnit comer;       /* a unit that was ordered to move here; the owner's if it had one here */
    DipPowerSet holders; /* who has had a unit here, or owned it */
    DipPowerSet attackers; /* who moved, or supported a move, here */
} Trace;

/* Counts in which each phase has 3/4 of the weight of the next. */
typedef struct {
    int orders, holds, supports, repeats;
    int idle; /* the phases in a row in which it only held */
} Manner;

typedef struct {
    int phases;
    Trace traces[DIP_MAX_PROVINCES];
    Manner manners[DIP_MAX_POWERS];
    uint8_t hostility[DIP_MAX_POWERS][DIP_MAX_POWERS]; /* of one toward another; it fades */
    uint8_t help[DIP_MAX_POWERS][DIP_MAX_POWERS];      /* the same for supports and convoys */
} Recollection;

void recollection_clear(Recollection *past, const DipVariant *variant);

/* Adds a movement phase, with its checked orders. A unit that has none held. */
void recollection_add(Recollection *past, const DipPosition *position, const DipOrder *orders,
                      size_t count);

/* Of the movement phases before one step of a record. */
void recollection_of(Recollection *past, const DipRecord *record, size_t step);

/* The trace of a unit that stood on the same spot in the last phase, or NULL. */
const Trace *recollection_stayer(const Recollection *past, const DipVariant *variant, DipUnit unit);
