/* One round as a matrix game, solved by the simplex method. */
#pragma once
#include "adjudicator/gops/rules.h"

/* More than any payoff, so adding it makes them all positive. */
static const double GOPS_LIFT = 2 * GOPS_POINTS + 1;

typedef struct {
    int size;
    double payoff[GOPS_CARDS][GOPS_CARDS]; /* to me; my bids are the rows */
} GopsMatrix;

/* Returns the game's value, and sets odds for the rows that guarantee it. */
double gops_matrix_solve(const GopsMatrix *matrix, double odds[GOPS_CARDS]);

/* What odds for the rows earn against one column, and against the column that suits them least. */
double gops_matrix_earns(const GopsMatrix *matrix, const double *odds, int column);
double gops_matrix_guarantee(const GopsMatrix *matrix, const double *odds);

/* Among odds that earn at least `floor` against every column, finds those that earn most against
 * `forecast`, the odds of the columns. Leaves `odds` alone if there are none. */
void gops_matrix_exploit(const GopsMatrix *matrix, const double *forecast, double floor,
                         double odds[GOPS_CARDS]);
