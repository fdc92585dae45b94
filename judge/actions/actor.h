/* Someone who wants to do something, at either door, and whether he may. */
#pragma once
#include "judge/actions/refusal.h"
#include "judge/game/game.h"

/* What shows that the actor holds his seat. */
typedef enum {
    PROOF_NONE,      /* only a From line, which is enough for an observer */
    PROOF_REPLY,     /* the token of a mail to the seat, which he may have forwarded */
    PROOF_CONFIRMED, /* his answer to a question about this very action */
    PROOF_SESSION,
    PROOF_PASSWORD,
} Proof;

typedef struct {
    Judge *judge;
    const char *address;
    bool forged;    /* says the keeper's mail server */
    bool throttled; /* the address is past its limit, so it gets no new seats */

    /* NULL until he has a seat. The actions that give him one set these. */
    Game *game;
    Seat *seat;
    Seat *signed_on; /* `seat`, unless a master is acting for a power */
    Proof proof;
} Actor;

enum { ANYONE = 0 };
enum { ANY_STATE = 0, IN_PLAY = GAME_RUNNING | GAME_PAUSED, UNFINISHED = GAME_FORMING | IN_PLAY };

typedef enum {
    BY_REPLY = 1 << 0,       /* a reply's token is proof enough */
    BY_ORGANIZER = 1 << 1,   /* the same, but only for a seat that has no password */
    UNMODERATED = 1 << 2,    /* it is for the master, and in an unmoderated game for players too */
    DIPLOMACY_ONLY = 1 << 3, /* it needs a game with a board */
    TOURNAMENT_ONLY = 1 << 4,
    SINGLE_GAME_ONLY = 1 << 5,
} Condition;

/* Who may do something, and when. */
typedef struct {
    unsigned who;  /* ANYONE, or the roles that may */
    unsigned when; /* ANY_STATE, or the states of the game */
    unsigned conditions;
} Permit;

/* The code of the refusal for an actor whose proof is too weak. */
#define NEEDS_PASSWORD "reply/needs-password"

ACTION actor_may(const Actor *actor, const Permit *permit);

/* A refusal that has the fact {{game}}. */
Refusal *refusal_in(const Game *game, const char *code);

/* Ends a request: starts the game, ends it or runs its turn, if the actions have made that due.
 * With `shows_it`, the actor is mailed no start or results, because his door will show them.
 * Returns whether there are any to show. */
bool act_settle(const Actor *actor, bool shows_it);
