/* For the tests of computer diplomats. */
#pragma once
#include "adjudicator/diplomat/player.h"

/* A record on the standard board. */
DipRecord *standard_record(const char *text);

/* For DipMatch.allot. */
DipEffort small_effort(void *unused);

/* A player's orders after a fixed amount of work, as lines of a record. */
char *orders_of(DipPlayer *player, const DipRecord *record, uint64_t seed);
