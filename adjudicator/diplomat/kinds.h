/* The kinds of computer player, and the effort that one is allowed. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    DIP_PLAYER_DIPLOMAT, /* searches, and learns how each opponent plays */
    DIP_PLAYER_WARY,     /* the same search, learning nothing about its opponents */
    DIP_PLAYER_GREEDY,   /* David Norman's DumbBot */
    DIP_PLAYER_RANDOM,
    DIP_PLAYER_MIMIC, /* orders as people do, with no search */
    DIP_PLAYER_KINDS,
} DipPlayerKind;

/* One power's player, with what it has learned and promised. It keeps no pointer to a record. */
typedef struct DipPlayer DipPlayer;

/* How long to think. The same work and generator give the same orders, unless `should_stop` cuts
 * the search short. judge/base/thinking.h makes one from a number of milliseconds. */
typedef struct {
    int64_t work;                    /* a `diplomat` spends about 5 microseconds on each */
    bool (*should_stop)(void *data); /* may be NULL */
    void *data;
    bool likeliest; /* `mimic` leaves nothing to chance */
} DipEffort;
