/* The inside of the solver's table.
 *
 * Only the order of the cards counts, so a pair of hands is a string over mine, yours and both.
 * With those as the digits 1, 2 and 3, lowest card last, the string is a number in base 3: its
 * code. The hands are of one size, so the last digit follows from the others, and a slot in the
 * table is the code without it. */
#pragma once
#include "adjudicator/gops/round.h"

enum { DIGIT_MINE = 1, DIGIT_YOURS = 2, DIGIT_BOTH = 3 };

#define SLOT_OF(code) (((code)-1) / 3)

/* Two hands with the gaps squeezed out. */
typedef struct {
    uint16_t mine, yours;
} HandPair;

struct GopsTable {
    GopsPosition root;
    int span; /* how many different cards the root's hands hold */
    /* By the number of ties just before, then by slot. Equal hands stay at zero. */
    double *values[GOPS_CARDS + 1];
};

/* Pairs of hands that are alike in size, to be solved for every number of ties. */
typedef struct {
    int size; /* of each hand */
    int span; /* of the string */
    const HandPair *pairs;
    int count;
} Batch;

/* The stake when the hands have that size, after that many ties. */
int gops_table_stake(const GopsTable *table, int size, int ties);

/* The most ties that can come just before a batch's hands. */
int gops_table_most_ties(const GopsTable *table, const Batch *batch);

/* One value by the slow and sure method, from those of smaller hands. */
double gops_table_solve_one(const GopsTable *table, HandPair pair, int ties);

/* Each fills in a batch's values, and those of its pairs swapped, from those of smaller hands. */
void gops_solve_plain(GopsTable *table, const Batch *batch);
void gops_solve_avx2(GopsTable *table, const Batch *batch);
void gops_solve_avx512(GopsTable *table, const Batch *batch);
