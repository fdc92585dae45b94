/* The exact solution of GOPS: the value of every position that can follow a given one. */
#pragma once
#include "adjudicator/gops/round.h"

/* The vector instructions that do the work. Every CPU has the plain ones. */
typedef enum { GOPS_PLAIN, GOPS_AVX2, GOPS_AVX512 } GopsVectors;

GopsVectors gops_widest_vectors(void);

/* Solves on every core, with the widest vectors. `root` has at least one round left, and a
 * carry of at most GOPS_POINTS. */
GopsTable *gops_table_new(const GopsPosition *root);
GopsTable *gops_table_new_with(const GopsPosition *root, GopsVectors vectors, int threads);
void gops_table_free(GopsTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GopsTable, gops_table_free)
