/* The secret votes that end a game. act_settle counts them. */
#pragma once
#include "judge/actions/actor.h"

extern const Permit permit_vote;

typedef enum { VOTE_DRAW, VOTE_CONCEDE } VoteKind;

/* Votes for a draw among some sides, or to concede to one. No sides withdraws that vote. */
ACTION act_vote(const Actor *actor, VoteKind kind, SideSet sides);
