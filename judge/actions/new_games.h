/* Making a game. Each of these seats the actor in it. */
#pragma once
#include "judge/actions/actor.h"

typedef struct {
    const char *name;     /* or NULL, for the judge to pick one */
    const char *password; /* or NULL */
    const char *variant;  /* a board, "gops" or "pennies" */
    Hiding hiding;
} NewGame;

/* A forming game, with the actor as its master. */
ACTION act_create(Actor *actor, const NewGame *wish);

/* A game against the computer: unlisted, unrated, and with no master and no lateness. NO_SIDE
 * leaves the actor's side to chance, and `level` may be NULL. It starts at act_settle. */
ACTION act_play(Actor *actor, const NewGame *wish, int side, const char *level);

/* The same for people: a forming game that only those whom he invites can join. The actor is its
 * master, at *master, and also one of its players. */
ACTION act_gather(Actor *actor, const NewGame *wish, int side, Seat **master);
