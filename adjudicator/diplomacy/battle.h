/* One movement phase while it is resolved; private to the resolver.
 *
 * Whether a move succeeds follows from the orders alone, once it is known which moves arrive: a
 * convoyed one needs its fleets, and a weak crossing needs a support. battle.c has those rules.
 * Arrivals can depend on each other, even in a circle, and paradox.c settles them first.
 * explain.c then gives the reasons. */
#pragma once
#include "adjudicator/diplomacy/outcome.h"

enum { DIP_MAX_DOUBTS = 12 };

typedef enum {
    DIP_ARRIVES,
    DIP_FAILS_TO_ARRIVE,
    DIP_IN_DOUBT,
    DIP_WAITING, /* in doubt, and being settled */
} DipArrival;

/* A province, the unit in it if there is one, and that unit's order. All zero is the right start.
 * The lists are linked through `next`: a unit is in at most one. */
typedef struct DipActor DipActor;
struct DipActor {
    const DipOrder *order; /* NULL if it has none */
    DipActor *to;          /* NULL unless it moves */
    DipActor *next;
    DipActor *attackers;  /* the moves to this province */
    DipActor *supporters; /* those whose support matches its order */
    DipActor *carriers;   /* the fleets whose convoy does */
    DipUnit unit;
    DipProvince province;
    DipProvince aim; /* of a move: the number of `to` */
    DipSpot landing; /* the same, or a coast of it */
    uint8_t arrival; /* a DipArrival */
    bool by_sea, weak;
    bool matched; /* its support or convoy is for what the target does */
    bool paradox;
    bool moved;
};

/* Guesses at the arrivals that are waiting. Asking about one that is not listed adds it. */
typedef struct {
    int count;
    DipActor *moves[DIP_MAX_DOUBTS];
    unsigned guesses; /* one bit each */
    bool overflowed;
    DipActor *unsettled; /* one that was asked about, and is in doubt but not yet waiting */
} DipDoubts;

typedef struct {
    DipActor actors[DIP_MAX_PROVINCES]; /* by province */
    const DipPosition *position;
    DipDoubts doubts;
} DipBattle;

/* Brings a province into the battle. Those that no order concerns are never looked at. */
static inline DipActor *dip_battle_actor(DipBattle *battle, DipProvince province)
{
    DipActor *actor = &battle->actors[province];
    actor->province = province;
    actor->unit = battle->position->cells[province].unit;
    return actor;
}

static inline void dip_actor_push(DipActor **list, DipActor *actor)
{
    actor->next = *list;
    *list = actor;
}

/* Whether a move would arrive, if the others do as settled or guessed. */
bool dip_battle_would_arrive(DipBattle *battle, const DipActor *move);

/* Settles whether a move that is in doubt arrives, and others along with it. */
void dip_battle_settle(DipBattle *battle, DipActor *move);

bool dip_battle_succeeds(DipBattle *battle, DipActor *move);

/* The move that dislodges a unit that stays, or that cuts its support; or NULL. */
DipActor *dip_battle_dislodger(DipBattle *battle, const DipActor *unit);
DipActor *dip_battle_cutter(DipBattle *battle, const DipActor *supporter);

/* The unit that a move meets head to head, or NULL. */
DipActor *dip_battle_opponent(DipBattle *battle, DipActor *move);

/* A unit's own strength and its uncut supports, but for those of `unwilling` (or DIP_NONE). */
int dip_battle_strength(DipBattle *battle, const DipActor *unit, DipPower unwilling);

/* The strength with which a unit that stays resists a move, and with which a move keeps others out
 * of its destination. */
int dip_battle_resistance(DipBattle *battle, DipActor *move, DipActor *defender);
int dip_battle_prevention(DipBattle *battle, DipActor *move);

/* Like dip_convoy_chain, over the fleets that are ordered to carry a move and that its route
 * allows: all of them, or only those that survive. */
int dip_battle_chain(DipBattle *battle, const DipActor *move, bool surviving, DipProvince *chain);

/* Once every `moved` is set: what became of each unit's order. Returns their number. */
size_t dip_battle_explain(DipBattle *battle, const DipPosition *after, DipOutcome *outcomes);
