/* Directing a tournament. */
#pragma once
#include "judge/actions/new_games.h"

/* A tournament, with the actor as its director. */
ACTION act_create_tournament(Actor *actor, const NewGame *wish);

extern const Permit round_permit;

/* Seats the next round, starts its boards, and adds an account of that to `report`. */
ACTION act_start_round(const Actor *actor, Page *report);
