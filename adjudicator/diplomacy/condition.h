/* Conditions on where units stand, such as "Italian Army Tyrolia OR (gal AND NOT Austrian gal)".
 *
 *     condition = term { (AND | OR) term }      from left to right; AND binds no tighter
 *     term      = [NOT] ( "(" condition ")" | [power] [Army | Fleet] province ) */
#pragma once
#include "adjudicator/diplomacy/order.h"

typedef enum {
    DIP_CONDITION_FALSE,
    DIP_CONDITION_TRUE,
    DIP_CONDITION_BAD_TERM, /* `why` says more */
    DIP_CONDITION_BAD_FORM, /* brackets that do not match, or a missing AND or OR */
    DIP_CONDITION_TOO_DEEP,
} DipVerdict;

/* Tests a condition, which may end in THEN, with brackets up to `most_depth` deep. A fault is found
 * in any position. A dislodged unit stands nowhere. */
DipVerdict dip_condition_test(const DipPosition *position, const char *text, int most_depth,
                              DipRefusal *why);
