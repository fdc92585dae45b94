/* Orders, and whether a position allows them. Nothing here allocates. */
#pragma once
#include "adjudicator/diplomacy/position.h"

typedef enum {
    DIP_HOLD,
    DIP_MOVE, /* also a retreat */
    DIP_SUPPORT_HOLD,
    DIP_SUPPORT_MOVE,
    DIP_CONVOY,
    DIP_DISBAND, /* in a retreat phase */
    DIP_BUILD,
    DIP_REMOVE,
    DIP_WAIVE,
} DipOrderKind;

enum { DIP_MAX_ROUTE = 16 };

/* An order as read may lack its types or have the wrong coasts. A checked one is exact: `unit` and
 * `target` are as on the board, and a fleet's move has its coast. Fields that a kind does not use
 * are ignored. */
typedef struct {
    DipOrderKind kind;
    DipUnit unit;   /* the one ordered or built; a waive has only its power */
    DipUnit target; /* the one supported or convoyed */
    DipSpot to;     /* of a move, or of the target's; a support need not name the coast */
    bool via_convoy;
    uint8_t route_length;
    DipProvince route[DIP_MAX_ROUTE]; /* the fleets that a convoyed army names, in order */
} DipOrder;

/* Whether it is a support or a convoy, and so has a target. */
static inline bool dip_order_helps(const DipOrder *order)
{
    return order->kind >= DIP_SUPPORT_HOLD && order->kind <= DIP_CONVOY;
}

/* The target of a checked order for a province out of sight: it has no power, and unless it is
 * convoyed no type. */
static inline DipUnit dip_unknown_target(DipOrderKind kind, DipProvince province)
{
    return (DipUnit){province, DIP_NONE, kind == DIP_CONVOY ? DIP_ARMY : DIP_NO_UNIT};
}

/* Why an order is refused. The comments name the details that are set. */
typedef enum {
    DIP_ACCEPTED,

    /* The text cannot be read. */
    DIP_NOT_AN_ORDER,    /* word, suggestion: it does not even begin like one */
    DIP_UNKNOWN_PLACE,   /* word, suggestion */
    DIP_AMBIGUOUS_PLACE, /* word; place and other are two that it could mean */
    DIP_MISSING_PLACE,   /* the order stops where a province should be */
    DIP_MISSING_ACTION,  /* place: a unit is named and told nothing */
    DIP_UNEXPECTED_WORD, /* word, suggestion */
    DIP_ROUTE_TOO_LONG,  /* over DIP_MAX_ROUTE fleets */
    DIP_WHOLESALE,       /* it is for all units or builds, and names none */
    DIP_NOT_DEFINITE,    /* word: it makes the text a wish, a doubt or a negation */
    DIP_WHICH_UNIT,      /* it names no unit, and the position does not single one out */

    /* It can be read, but the position rules it out. */
    DIP_IMPASSABLE,         /* word: the full name */
    DIP_WRONG_PHASE,        /* an order of another phase's kind */
    DIP_NO_UNIT_THERE,      /* place */
    DIP_FOREIGN_UNIT,       /* place, power */
    DIP_FROZEN,             /* place */
    DIP_OWN_PLACE,          /* place: a move to where the unit is, also in a support or convoy */
    DIP_ARMY_AT_SEA,        /* place: the sea */
    DIP_FLEET_INLAND,       /* place: the inland province */
    DIP_OUT_OF_REACH,       /* place cannot reach other */
    DIP_COAST_NEEDED,       /* place: the split province */
    DIP_COAST_OUT_OF_REACH, /* place cannot reach other, a coast, but does reach that province */
    DIP_FLEET_CONVOYED,     /* place: only armies are convoyed */
    DIP_NO_CHAIN,           /* no chain of fleets joins place to other */
    DIP_BAD_ROUTE,          /* the named route breaks between place and other */
    DIP_SUPPORTS_ITSELF,    /* place */
    DIP_SUPPORT_TOO_FAR,    /* place, the supporter, cannot enter other */
    DIP_WEAK_CROSSING,      /* no support or retreat goes from place to other */
    DIP_SUPPORTER_NEEDED,   /* place, the supporter, is needed to convoy the army from other */
    DIP_CANNOT_CONVOY,      /* place holds an army, or a fleet on a coast */
    DIP_FLEET_NOT_NEEDED,   /* no chain for the army in other needs the fleet in place */
    DIP_NOT_DISLODGED,      /* place */
    DIP_OCCUPIED,           /* place: of a retreat or a build */
    DIP_STANDOFF,           /* place is closed to retreats */
    DIP_ATTACKERS_PLACE,    /* place is where the attack came from */
    DIP_NO_BUILDS,          /* the power has none to make or waive */
    DIP_NO_REMOVALS,        /* the power has none to make */
    DIP_NOT_A_CENTER,       /* place */
    DIP_NOT_OWNED,          /* place */
    DIP_NOT_HOME,           /* place */
    DIP_NO_HOME_LEFT,       /* building anywhere needs one home center */
    DIP_TYPE_NEEDED,        /* place: army or fleet? */
    DIP_TOO_MANY,           /* in a record: past the builds or removals that are due */
    DIP_REPEATED,           /* in a record: place already has a build or removal */
    DIP_NOTHING_FILED,      /* place, or none: there is no order to take back */
    DIP_REFUSAL_CODES,
} DipRefusalCode;

enum { DIP_WORD_BYTES = 64 };

typedef struct {
    DipRefusalCode code;
    DipSpot place, other;      /* or DIP_NONE */
    DipPower power;            /* or DIP_NONE */
    char word[DIP_WORD_BYTES]; /* valid UTF-8, cut to fit; or "" */
    const char *suggestion;    /* a full name or a keyword, or NULL; lives as long as the variant */
} DipRefusal;

/* Checks an order from the power order->unit.power and makes it exact. If it is illegal, leaves it
 * as it was and fills `why`, which may be NULL. Each order is judged alone: the number of builds is
 * for dip_resolve_adjustments. In adjustments a disband becomes a removal, and in retreats the
 * reverse. Where units are hidden, only what the power sees counts against its order. */
bool dip_order_check(const DipPosition *position, DipOrder *order, DipRefusal *why);

/* Whether a refusal means that the text is no order at all. */
static inline bool dip_refusal_is_unreadable(DipRefusalCode code)
{
    return code > DIP_ACCEPTED && code < DIP_IMPASSABLE;
}

/* Fills `why`, if it is not NULL, and returns false. */
bool dip_refuse(DipRefusal *why, DipRefusalCode code, DipSpot place, DipSpot other);

/* The code as a key for a template: DIP_OUT_OF_REACH is "out_of_reach". */
const char *dip_refusal_key(DipRefusalCode code);

/* A short English clause for a comment in a record or an error on the shell. The caller frees it.
 */
char *dip_refusal_describe(const DipVariant *variant, const DipRefusal *why);
