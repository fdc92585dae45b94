/* What became of each order, and why. */
#pragma once
#include "adjudicator/diplomacy/order.h"

/* The comments name the details that are set. */
typedef enum {
    DIP_DONE, /* it worked, or the unit held; a move has its strength, and any rival or defender */

    /* Moves that bounce. */
    DIP_BOUNCED,      /* against the unit from `other`, bound for the same place; both strengths */
    DIP_REPELLED,     /* by the unit that stayed in `other`; both strengths */
    DIP_HEAD_TO_HEAD, /* against the unit from `other`, coming the other way; both strengths */
    DIP_OWN_UNIT,     /* `other` holds a unit of the same power, which stayed */
    DIP_TOO_WEAK,     /* a weak crossing with no support */

    /* Moves with no convoy. */
    DIP_NO_CONVOY,     /* no chain of fleets was ordered to carry it */
    DIP_CONVOY_BROKEN, /* the fleet in `other` was dislodged */
    DIP_PARADOX,       /* its convoy was at the core of a paradox; also that convoy's fleets */

    /* Supports and convoys. */
    DIP_CUT,  /* by the unit from `other` */
    DIP_VOID, /* the target did something else; classic reports mark this only on a support */

    /* Retreats. */
    DIP_COLLIDED, /* with the unit retreating from `other`, or with none a closed way; destroyed */

    /* Adjustments: one DIP_WAIVE outcome stands for `count` builds. */
    DIP_UNUSABLE, /* there was no free center for them */
    DIP_PENDING,  /* they were not ordered, and are lost */
} DipResult;

typedef struct {
    /* As carried out. A move that went, or tried to go, by sea has via_convoy set; if it named no
     * route, it has one that its fleets formed, when they formed any. */
    DipOrder order;
    bool ordered; /* false for a hold, disband or removal made by default */
    DipResult result;
    DipProvince other; /* or DIP_NONE */

    /* In movement. A move's strength leaves out `unwilling` supports, which came from the power
     * that it would have dislodged. */
    int strength, opposition, unwilling;
    DipProvince dislodged_by; /* where the attacker came from, or DIP_NONE */
    int attack, defense;      /* the strengths that met, if it was dislodged */
    bool destroyed;           /* left the board: no retreat, a collision or a disband */

    /* In a view, its causes were out of sight. It has no strengths and no `other`, and every
     * bounce is DIP_BOUNCED. A unit whose dislodger was unseen has its own province for that. */
    bool obscure;

    int count; /* builds; or, for a default removal, steps to an owned center (DIP_NONE: no way) */
} DipOutcome;

/* Room for the outcomes of any phase. */
enum { DIP_MAX_OUTCOMES = 2 * DIP_MAX_PROVINCES + 2 * DIP_MAX_POWERS };

static inline bool dip_result_is_bounce(DipResult result)
{
    return result >= DIP_BOUNCED && result <= DIP_TOO_WEAK;
}

static inline bool dip_result_is_no_convoy(DipResult result)
{
    return result >= DIP_NO_CONVOY && result <= DIP_PARADOX;
}

/* The outcome of an order that worked; or, if `order` is NULL, of a unit's default order. */
static inline DipOutcome dip_outcome_of(const DipOrder *order, DipOrderKind fallback, DipUnit unit)
{
    return (DipOutcome){.order = order ? *order : (DipOrder){.kind = fallback, .unit = unit},
                        .ordered = order != NULL,
                        .other = DIP_NONE,
                        .dislodged_by = DIP_NONE};
}
