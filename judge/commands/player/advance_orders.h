/* Orders in advance: PHASE, IF, ELSE, ENDIF and CLEAR. judge/play/advance_orders.h keeps and runs
 * them. */
#pragma once
#include "judge/commands/command.h"

typedef enum {
    ADVANCE_NOW,     /* the line is for this phase: the caller carries it out */
    ADVANCE_TAKEN,   /* it is held, or is in a branch that does not apply */
    ADVANCE_REFUSED, /* and the reply says why */
} AdvanceFate;

/* Decide what becomes of an order, and of SET [NO] WAIT, after the mail's PHASE and IF lines. */
AdvanceFate advance_take_order(Request *request, const char *order);
AdvanceFate advance_take_wait(Request *request, bool wait);

/* Notes a refused line that is a letter or two from the command `meant`. Below a mistyped PHASE,
 * ELSE or ENDIF, orders are refused as they are below a faulty one. */
void advance_take_slip(Request *request, const Command *meant, const char *line);
