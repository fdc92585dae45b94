/* What becomes of a mail that did not go. */
#pragma once
#include "db/outbox.h"
#include "judge/game/judge.h"
#include "judge/transport/transport.h"

typedef struct {
    const OutboxRow *row;
    Delivery delivery;
    const char *why;
    bool tried; /* false if it only stood behind a mail that showed that none can go */
} Setback;

/* In a transaction: sets its next try and returns true, or gives it up. */
bool setback_put_off(Judge *judge, const Setback *setback, Time now);

/* After that transaction: tells the masters of an address that takes no mail, and of a clock that
 * has stood for long. */
void setback_tell_masters(Judge *judge, const Setback *setback);
