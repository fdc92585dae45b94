/* Whether the survivors' votes end a game. */
#pragma once
#include "judge/rulesets/ruleset.h"

/* All zeros is no vote. */
typedef struct {
    SideSet draw;    /* the voter's list; under DIAS, any list accepts the draw */
    SideSet concede; /* the one side that he would let win */
} Vote;

typedef struct {
    bool dias;
    bool concessions; /* without them, no vote gives the game to one side */
    SideSet in_disorder;
    Vote votes[MAX_SIDES];
} Ballot;

typedef enum { AGREED_NOTHING, AGREED_DRAW, AGREED_CONCESSION } AgreementKind;

typedef struct {
    AgreementKind kind;
    SideSet sides; /* those in the draw, or the winner */
} Agreement;

Agreement votes_count(const Turn *turn, const Ballot *ballot);

/* The sides that are alive. */
SideSet turn_survivors(const Turn *turn);

/* The side that alone has the most centers, or NO_SIDE. */
int turn_leader(const Turn *turn);
