/* The exact solution of GOPS: the value of every position that can follow a given one. */
#pragma once
#include "adjudicator/gops/matrix.h"

typedef struct GopsTable GopsTable;

/* The vector instructions that do the work. Every CPU has the plain ones. */
typedef enum { GOPS_PLAIN, GOPS_AVX2, GOPS_AVX512 } GopsVectors;

GopsVectors gops_widest_vectors(void);

/* Solves on every core, with the widest vectors. `root` has at least one round left, and a
 * carry of at most GOPS_POINTS. */
GopsTable *gops_table_new(const GopsPosition *root);
GopsTable *gops_table_new_with(const GopsPosition *root, GopsVectors vectors, int threads);
void gops_table_free(GopsTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GopsTable, gops_table_free)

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
