/* Orders in advance: PHASE, IF, ELSE, ENDIF and CLEAR. judge/play/advance_orders.h keeps and runs
 * them. */
#pragma once
#include "judge/commands/command.h"

typedef enum {
    AHEAD_NOW,     /* the line is for this phase: the caller carries it out */
    AHEAD_TAKEN,   /* it is held, or is in a branch that does not apply */
    AHEAD_REFUSED, /* and the reply says why */
} AheadFate;

/* Decide what becomes of an order, and of SET [NO] WAIT, after the mail's PHASE and IF lines. */
AheadFate ahead_take_order(Request *request, const char *order);
AheadFate ahead_take_wait(Request *request, bool wait);

/* Notes a refused line that is a letter or two from the command `meant`. Below a mistyped PHASE,
 * ELSE or ENDIF, orders are refused as they are below a faulty one. */
void ahead_take_slip(Request *request, const Command *meant, const char *line);
