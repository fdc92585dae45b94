/* Several mails to one reader from one game, as one. */
#pragma once
#include "db/outbox.h"
#include "judge/game/judge.h"

/* In a transaction. Moves into `row` the text of the other mails that may go with it, and saves
 * it. It then takes in no more. */
void bundle_up(Judge *judge, OutboxRow *row, Time now);
