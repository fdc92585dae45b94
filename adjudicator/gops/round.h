/* Best play in one round, as a solved table gives it. */
#pragma once
#include "adjudicator/gops/matrix.h"

typedef struct GopsTable GopsTable;

/* The coming round under best play. Rows, columns and odds go from the lowest card up. */
typedef struct {
    GopsPosition position;
    int mine[GOPS_CARDS];
    int yours[GOPS_CARDS];
    GopsMatrix matrix;
    double value; /* my expected lead over the rounds that are left */
    double odds[GOPS_CARDS];
} GopsRound;

/* `position` is the table's root or one that follows from it, seen from either side. */
GopsRound gops_table_round(const GopsTable *table, const GopsPosition *position);

/* What bidding that card gives away, on average, to my odds. Never negative. */
double gops_round_gift(const GopsRound *round, int card);
