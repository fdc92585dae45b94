/* Lists of actors; private to the resolver.
 *
 * Tests on orders are unpredictable, and a wrongly predicted branch costs more than a wasted write.
 * So add_if always writes its actor, and then counts it or not. */
#pragma once
#include "adjudicator/diplomacy/battle.h"

enum { ROOM = DIP_MAX_PROVINCES + 1 }; /* for every unit, and a wasted write */

typedef struct {
    DipActor **first, **end;
} Actors;

#define for_each_actor(actor, list)                                                                \
    for (DipActor **each = (list).first, *(actor); each < (list).end && ((actor) = *each, true);   \
         each++)

static inline Actors list_in(DipActor *room[ROOM])
{
    return (Actors){room, room};
}

static inline void add_if(bool wanted, Actors *list, DipActor *actor)
{
    *list->end = actor;
    list->end += wanted;
}
