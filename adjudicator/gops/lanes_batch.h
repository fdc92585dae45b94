/* Solves a batch, LANES pairs of hands at a time. */
#pragma once
#include "adjudicator/gops/lanes_simplex.h"

/* More than any payoff, so adding it makes them all positive. */
static const double LIFT = 2 * GOPS_POINTS + 1;

/* One side's bids, from the lowest up, and what each does to the code. Each array has a spare
 * first place, which takes the writes for cards that the side lacks. */
typedef struct {
    Wholes place[SIDE];   /* in the string */
    Wholes shared[SIDE];  /* all ones if so; if not, the bid shortens the string */
    Wholes drop[SIDE];    /* how much the code falls */
    Wholes if_tied[SIDE]; /* the code after a tie */
} Bids;

typedef struct {
    Wholes code, swapped_code;
    Bids mine, yours;
    Reals sign[GOPS_CARDS][GOPS_CARDS];  /* of my bid less yours */
    Reals later[GOPS_CARDS][GOPS_CARDS]; /* the value that follows, unless the bids tie */
} Pairs;

static const int POWERS_OF_3[GOPS_CARDS] = {1,    3,    9,     27,    81,     243,   729,
                                            2187, 6561, 19683, 59049, 177147, 531441};

LANEWISE void read_pair(Pairs *pairs, int lane, HandPair pair, int size, int span)
{
    int code = 0, swapped = 0, row = size, column = size;
    for (int place = span - 1; place >= 0; place--) {
        int mine = pair.mine >> place & 1, yours = pair.yours >> place & 1;
        int digit = mine * DIGIT_MINE + yours * DIGIT_YOURS;
        int shared = -(mine & yours);
        int removal = POWERS_OF_3[place] * (digit + 2 * code);
        int at_mine = row & -mine, at_yours = column & -yours;
        pairs->mine.place[at_mine][lane] = pairs->yours.place[at_yours][lane] = place;
        pairs->mine.shared[at_mine][lane] = pairs->yours.shared[at_yours][lane] = shared;
        pairs->mine.if_tied[at_mine][lane] = removal;
        pairs->mine.drop[at_mine][lane] = shared ? DIGIT_MINE * POWERS_OF_3[place] : removal;
        pairs->yours.drop[at_yours][lane] = shared ? DIGIT_YOURS * POWERS_OF_3[place] : removal;
        row -= mine;
        column -= yours;
        code = 3 * code + digit;
        swapped = 3 * swapped + yours * DIGIT_MINE + mine * DIGIT_YOURS;
    }
    pairs->code[lane] = code;
    pairs->swapped_code[lane] = swapped;
}

/* If the lower bid shortens the string, the higher one's digit moves down a place. */
LANEWISE void find_later_values(Pairs *pairs, const GopsTable *table, int size)
{
    const Bids *mine = &pairs->mine, *yours = &pairs->yours;
    Slots slots[GOPS_CARDS][GOPS_CARDS];
    Wholes your_third[SIDE];
    for (int j = 1; j <= size; j++)
        your_third[j] = yours->drop[j] / 3;
    for (int i = 1; i <= size; i++) {
        Wholes my_third = mine->drop[i] / 3;
        for (int j = 1; j <= size; j++) {
            Wholes higher = mine->place[i] > yours->place[j];
            Wholes lower = mine->place[i] < yours->place[j];
            Wholes code = pairs->code -
                          pick_whole(higher & ~yours->shared[j], my_third, mine->drop[i]) -
                          pick_whole(lower & ~mine->shared[i], your_third[j], yours->drop[j]);
            slots[i - 1][j - 1] = SLOT_OF((Slots)pick_whole(higher | lower, code, (Wholes){0} + 1));
            pairs->sign[i - 1][j - 1] = __builtin_convertvector(lower - higher, Reals);
        }
    }
    for (int i = 0; i < size; i++)
        for (int j = 0; j < size; j++)
            pairs->later[i][j] = size == 1 ? all(0) : look_up(table->values[0], &slots[i][j]);
}

LANEWISE void set_up(Tableaus *games, const Pairs *pairs, const GopsTable *table, int size,
                     int ties)
{
    double stake = gops_table_stake(table, size, ties);
    for (int i = 0; i < size; i++) {
        Wholes code = pairs->code - pairs->mine.if_tied[i + 1];
        Slots slots = SLOT_OF((Slots)code) & (Slots)pairs->mine.shared[i + 1];
        Reals tied = look_up(table->values[ties + 1], &slots);
#pragma GCC unroll 14
        for (int j = 0; j < size; j++) {
            Reals sign = pairs->sign[i][j];
            games->cell[i][j] =
                LIFT + pick(sign == all(0), tied, pairs->later[i][j] + stake * sign);
        }
        games->cell[i][size] = all(1);
        games->cell[size][i] = all(-1);
    }
    games->cell[size][size] = all(0);
}

/* Lanes past `count` repeat the last pair. */
LANEWISE void solve_pairs(GopsTable *table, const Batch *batch, int first, int size)
{
    Pairs pairs;
    Tableaus games;
    int count = MIN(LANES, batch->count - first);
    for (int lane = 0; lane < LANES; lane++)
        read_pair(&pairs, lane, batch->pairs[first + MIN(lane, count - 1)], size, batch->span);
    find_later_values(&pairs, table, size);

    for (int ties = gops_table_most_ties(table, batch); ties >= 0; ties--) {
        set_up(&games, &pairs, table, size, ties);
        Reals unfinished = run_simplex(&games, size);
        Reals values = 1 / games.cell[size][size] - LIFT;
        for (int lane = 0; lane < count; lane++) {
            double value = unfinished[lane] > 0
                               ? gops_table_solve_one(table, batch->pairs[first + lane], ties)
                               : values[lane];
            table->values[ties][SLOT_OF(pairs.code[lane])] = value;
            table->values[ties][SLOT_OF(pairs.swapped_code[lane])] = -value;
        }
    }
}

LANEWISE void solve_sized(GopsTable *table, const Batch *batch, int size)
{
    for (int first = 0; first < batch->count; first += LANES)
        solve_pairs(table, batch, first, size);
}

/* Nearly all the work is in these sizes. As constants, they let rows stay in registers. */
LANEWISE void solve_batch(GopsTable *table, const Batch *batch)
{
    if (batch->size == 7)
        solve_sized(table, batch, 7);
    else if (batch->size == 8)
        solve_sized(table, batch, 8);
    else if (batch->size == 9)
        solve_sized(table, batch, 9);
    else if (batch->size == 10)
        solve_sized(table, batch, 10);
    else
        solve_sized(table, batch, CLAMP(batch->size, 1, GOPS_CARDS - 1));
}
