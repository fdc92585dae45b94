/* Commands that are typed in on the site, and not mailed. */
#pragma once
#include "judge/actions/actor.h"

typedef struct {
    char *reply;     /* what the answer to a mail would say; the caller frees it */
    bool refused;    /* any line */
    int64_t game_id; /* that the lines ended up signed on to, or 0 */
} TypedIn;

/* Reads a text as the body of a mail from the actor, who is signed on already if he has a seat.
 * Call it in a transaction, and last, since the seat may be gone afterward. He is mailed no reply.
 */
TypedIn commands_typed_in(const Actor *actor, const char *text);
