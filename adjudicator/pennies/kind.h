/* What each kind of machine provides, and what it may see. */
#pragma once
#include "adjudicator/pennies/calls.h"
#include "adjudicator/pennies/coins.h"

/* The answer of a machine that has no opinion. */
enum { TOSS = -1 };

typedef struct {
    int count;
    uint8_t calls[PENNY_MOST_CALLS];
    uint8_t guesses[PENNY_MOST_CALLS];
} History;

typedef struct {
    const char *name;
    size_t size; /* of its state, which starts as zeros */
    bool caller;
    /* Optional. `setting` is what follows a colon in the name, or NULL; false refuses it. */
    bool (*configure)(void *state, const char *setting);
    /* Optional. */
    void (*start)(void *state, Coins *coins);
    /* HEADS, TAILS or TOSS. Called once before each round. */
    int (*guess)(void *state, const History *history, Coins *coins);
    /* Optional. Called once a round has joined the history. */
    void (*learn)(void *state, const History *history, Coins *coins);
} MachineKind;

extern const MachineKind tit_after_tit_kind, shannon_kind, hagelbarger_kind, minasi_kind,
    simple_sagace_kind, sagace_kind, oracle_kind, uniform_kind, biased_kind, automaton_kind;

/* In these, 1 is the last round. */
static inline int call_ago(const History *history, int ago)
{
    return history->calls[history->count - ago];
}

static inline int guess_ago(const History *history, int ago)
{
    return history->guesses[history->count - ago];
}

static inline bool hit_ago(const History *history, int ago)
{
    return call_ago(history, ago) == guess_ago(history, ago);
}

/* Heads for a number above zero, and tails for one below. */
static inline int side_favored(double lean)
{
    return lean > 0 ? HEADS : lean < 0 ? TAILS : TOSS;
}
