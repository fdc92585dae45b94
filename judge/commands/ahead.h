/* Orders in advance: PHASE, IF, ELSE, ENDIF and CLEAR. judge/game/held.h keeps and runs them. */
#pragma once
#include "judge/commands/request.h"

typedef enum {
    AHEAD_NOW,     /* the line is for this phase: the caller carries it out */
    AHEAD_TAKEN,   /* it is held, or is in a branch that does not apply */
    AHEAD_REFUSED, /* and the reply says why */
} AheadFate;

/* Decide what becomes of an order, and of SET [NO] WAIT, after the mail's PHASE and IF lines. */
AheadFate ahead_take_order(Request *request, const char *order);
AheadFate ahead_take_wait(Request *request, bool wait);
