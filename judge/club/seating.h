/* Who plays whom, and as which power, in a round of a tournament. */
#pragma once
#include "judge/game/dealing.h"

enum { EMPTY_SEAT = -1 };

/* Players are numbered from 0. */
typedef struct {
    int players;
    int sides;
    int *meetings;           /* players × players: earlier games together */
    bool *apart;             /* players × players: must not share a board */
    int *repeats;            /* players × sides: earlier games as that power */
    Preference *preferences; /* by player; they only choose among powers played equally often */
} Seating;

Seating *seating_new(int players, int sides);
void seating_free(Seating *seating);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Seating, seating_free)

/* Notes an earlier board: the player of each side, or EMPTY_SEAT. */
void seating_note_board(Seating *seating, const int *players);
void seating_keep_apart(Seating *seating, int one, int other);

/* As many boards as it takes to seat everyone. */
int seating_boards(const Seating *seating);

/* Returns the player of each side of each board, which the caller frees. Empty seats are spread
 * evenly. Players meet again and repeat a power as seldom as a search can arrange. */
int *seating_plan(const Seating *seating, Rng *rng);

typedef struct {
    int meetings_again; /* pairs that have met before */
    int powers_again;
    int together[2]; /* a pair that should be apart, or EMPTY_SEAT */
} SeatingFaults;

SeatingFaults seating_faults(const Seating *seating, const int *plan);
