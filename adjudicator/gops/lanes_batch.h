/* Solves a batch, LANES pairs of hands at a time. */
#pragma once
#include "adjudicator/gops/lanes_simplex.h"

/* One side's bids, from the lowest up, and what each does to the code. */
typedef struct {
    Wholes place[GOPS_CARDS];   /* in the string */
    Wholes shared[GOPS_CARDS];  /* all ones if so; if not, the bid shortens the string */
    Wholes drop[GOPS_CARDS];    /* how much the code falls */
    Wholes removal[GOPS_CARDS]; /* how much it falls if the digit goes, as in a tie */
} Bids;

typedef struct {
    Wholes code, swapped_code;
    Bids mine, yours;
    Reals sign[GOPS_CARDS][GOPS_CARDS];  /* of my bid less yours */
    Reals later[GOPS_CARDS][GOPS_CARDS]; /* the value that follows; 0 if the bids tie */
} Pairs;

static const int POWERS_OF_3[GOPS_CARDS] = {1,    3,    9,     27,    81,     243,   729,
                                            2187, 6561, 19683, 59049, 177147, 531441};

/* SLOT_OF in each lane. A float holds a code exactly, and multiplying is quicker than dividing. */
LANEWISE Slots slots_of(Wholes code)
{
    typedef float Floats __attribute__((vector_size(sizeof code)));
    Floats third = (__builtin_convertvector(code, Floats) - 0.5F) * (1.0F / 3);
    return (Slots) __builtin_convertvector(third, Wholes);
}

/* `removals` is by place. The card of some rank is at that place, or higher by no more than the
 * number of cards that the hand lacks. */
LANEWISE void list_bids(Bids *bids, Wholes hand, Wholes other, int digit, const Wholes *removals,
                        const Batch *batch)
{
    for (int rank = 0; rank < batch->size; rank++) {
        Wholes card = hand & -hand, place = {0}, weight = {0}, removal = {0};
        for (int at = rank; at <= rank + batch->span - batch->size; at++) {
            Wholes here = card == 1 << at;
            place |= here & at;
            weight |= here & (digit * POWERS_OF_3[at]);
            removal |= here & removals[at];
        }
        bids->place[rank] = place;
        bids->shared[rank] = (card & other) == card;
        bids->drop[rank] = pick_whole(bids->shared[rank], weight, removal);
        bids->removal[rank] = removal;
        hand ^= card;
    }
}

/* Lanes past the end of the batch repeat its last pair. */
LANEWISE void read_pairs(Pairs *pairs, const Batch *batch, int first)
{
    Wholes mine = {0}, yours = {0}, code = {0}, swapped = {0}, removals[GOPS_CARDS] = {0};
    for (int lane = 0; lane < LANES; lane++) {
        HandPair pair = batch->pairs[MIN(first + lane, batch->count - 1)];
        mine[lane] = pair.mine;
        yours[lane] = pair.yours;
    }
    for (int place = batch->span - 1; place >= 0; place--) {
        Wholes in_mine = mine >> place & 1, in_yours = yours >> place & 1;
        Wholes digit = in_mine * DIGIT_MINE + in_yours * DIGIT_YOURS;
        removals[place] = POWERS_OF_3[place] * (digit + 2 * code);
        code = 3 * code + digit;
        swapped = 3 * swapped + in_yours * DIGIT_MINE + in_mine * DIGIT_YOURS;
    }
    pairs->code = code;
    pairs->swapped_code = swapped;
    list_bids(&pairs->mine, mine, yours, DIGIT_MINE, removals, batch);
    list_bids(&pairs->yours, yours, mine, DIGIT_YOURS, removals, batch);
}

/* If the lower bid shortens the string, the higher one's digit moves down a place. A tie, and
 * the end of the game, look in slot 0, which holds a zero. */
LANEWISE void find_later_values(Pairs *pairs, const GopsTable *table, int size)
{
    const Bids *mine = &pairs->mine, *yours = &pairs->yours;
    Slots slots[GOPS_CARDS][GOPS_CARDS];
    Wholes your_third[GOPS_CARDS];
    for (int j = 0; j < size; j++)
        your_third[j] = yours->drop[j] / 3;
    for (int i = 0; i < size; i++) {
        Wholes my_third = mine->drop[i] / 3;
        for (int j = 0; j < size; j++) {
            Wholes higher = mine->place[i] > yours->place[j];
            Wholes lower = mine->place[i] < yours->place[j];
            Wholes code = pairs->code -
                          pick_whole(higher & ~yours->shared[j], my_third, mine->drop[i]) -
                          pick_whole(lower & ~mine->shared[i], your_third[j], yours->drop[j]);
            slots[i][j] = size == 1 ? (Slots){0} : slots_of(code) & (Slots)(higher | lower);
            pairs->sign[i][j] = __builtin_convertvector(lower - higher, Reals);
        }
    }
    for (int i = 0; i < size; i++)
        for (int j = 0; j < size; j++)
            pairs->later[i][j] = look_up(table->values[0], &slots[i][j]);
}

LANEWISE void set_up(Tableaus *games, const Pairs *pairs, const GopsTable *table, int size,
                     int ties)
{
    double stake = gops_table_stake(table, size, ties);
    for (int i = 0; i < size; i++) {
        Wholes code = pairs->code - pairs->mine.removal[i];
        Slots slots = slots_of(code) & (Slots)pairs->mine.shared[i];
        Reals tied = look_up(table->values[ties + 1], &slots);
#pragma GCC unroll 14
        for (int j = 0; j < size; j++) {
            Reals sign = pairs->sign[i][j];
            games->cell[i][j] =
                GOPS_LIFT + pairs->later[i][j] + stake * sign + if_equal(sign, all(0), tied);
        }
        games->cell[i][size] = all(1);
        games->cell[size][i] = all(-1);
    }
    games->cell[size][size] = all(0);
}

LANEWISE void solve_pairs(GopsTable *table, const Batch *batch, int first, int size)
{
    Pairs pairs;
    Tableaus games;
    int count = MIN(LANES, batch->count - first);
    read_pairs(&pairs, batch, first);
    find_later_values(&pairs, table, size);

    for (int ties = gops_table_most_ties(table, batch); ties >= 0; ties--) {
        set_up(&games, &pairs, table, size, ties);
        Reals unfinished = run_simplex(&games, size);
        Reals values = 1 / games.cell[size][size] - GOPS_LIFT;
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
