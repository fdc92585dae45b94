/* Decides, as each mail is about to be sent, whether it goes now, later or in a bundle. */
#pragma once
#include "db/outbox.h"
#include "judge/game/judge.h"

/* For one run through the outbox. Start it as {.judge = judge}. */
typedef struct {
    Judge *judge;
    bool reckoned;
    int64_t reserve; /* of the daily quota, for turns to come */
    guint kept_back; /* mails that found no room in it */
} Budget;

/* In a transaction. True if the row may go: it is counted, and may have become a bundle. Otherwise
 * it has been put off. `backlog` is how many mails are due. */
bool budget_admit(Budget *budget, OutboxRow *row, guint backlog, Time now);

/* A mail that was admitted then did not go. */
void budget_refund(Judge *judge, Time admitted_at);
