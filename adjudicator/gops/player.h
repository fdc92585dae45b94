/* The computer's levels. The shark follows Ganzfried and Sandholm, "Safe Opponent Exploitation"
 * (2015): it risks only what this player's mistakes have given it, in expectation. */
#pragma once
#include "adjudicator/gops/habits.h"
#include "adjudicator/gops/solver.h"

typedef enum { GOPS_RANDOM, GOPS_EASY, GOPS_PERFECT, GOPS_SHARK, GOPS_LEVELS } GopsLevel;

const char *gops_level_name(GopsLevel level);

/* Reads a name in any case. NULL gives the default. */
bool gops_level_named(const char *name, GopsLevel *level);

/* What the shark keeps about one player, across games. All zero for a stranger. */
typedef struct {
    double bank; /* points that it may risk */
    GopsHabits habits;
} GopsMemory;

/* One line of text, and the way back. NULL, or text that is not a memory, gives a stranger's. */
char *gops_memory_write(const GopsMemory *memory);
GopsMemory gops_memory_read(const char *text);

/* A bid that is made but not yet shown. */
typedef struct {
    GopsLevel level;
    int card;
    double odds[GOPS_CARDS];   /* that it was drawn from */
    double risk;               /* taken out of the bank until the round is settled */
    double payout[GOPS_CARDS]; /* to the bank, for each of your cards from the lowest up */
} GopsPledge;

/* Chooses my bid. Only the shark reads or changes `memory`, here and below. */
GopsPledge gops_pledge(GopsLevel level, const GopsRound *round, GopsMemory *memory, Rng *rng);

/* Settles a pledge once your bid is known. `position` is the one that it was made in. */
void gops_settle(const GopsPledge *pledge, const GopsPosition *position, int your_bid,
                 GopsMemory *memory);

/* Puts back the risk of a round that will never be played. */
void gops_release(const GopsPledge *pledge, GopsMemory *memory);
