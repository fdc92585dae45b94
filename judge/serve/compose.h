/* Turns a row of the outbox into a whole mail. */
#pragma once
#include "db/outbox.h"
#include "judge/game/judge.h"

/* Draws its map if need be, so call it outside a transaction. NULL if the database has failed. */
GBytes *compose_row(Judge *judge, const OutboxRow *row);
