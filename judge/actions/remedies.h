/* What a master, or the players, can do when a game goes wrong. */
#pragma once
#include "judge/actions/actor.h"

extern const Permit permit_forgive, permit_pause_vote, permit_mute;

/* Keeps a running game's open seat for one person, and invites him. */
ACTION act_offer_seat(const Actor *actor, int side, const char *address);

/* Takes back what the records of a power's players have lost in this game. */
ACTION act_forgive(const Actor *actor, int side);

/* The game pauses when every player wants it to, and goes on when one of them no longer does. */
ACTION act_vote_to_pause(const Actor *actor, bool in_favor);

/* Of the people who still hold a living power, how many there are and how many want each thing. */
typedef struct {
    int voters, draw, concede, pause;
} VoteCount;

VoteCount count_votes_in(const Game *game);

/* Stops, or lets through again, the signed press of some powers to the actor. */
ACTION act_mute(const Actor *actor, SideSet sides, bool muted);
