#include "adjudicator/gops/matrix.h"

#include <math.h>
#include <string.h>

static const double NOISE = 1e-11;
static const double SMALLEST_PIVOT = 1e-9;
/* How far below its floor rounding may leave an answer. */
static const double TOLERANCE = 1e-7;

/* Maximize the objective over x >= 0, where each row times x is at most its bound (>= 0).
 * The objective is the last row, negated, and the bounds are the last column. */
typedef struct {
    int rows, columns;
    double cell[GOPS_CARDS + 2][GOPS_CARDS + 1];
    int row_variable[GOPS_CARDS + 1]; /* x is numbered from 0, and the slacks follow it */
    int column_variable[GOPS_CARDS];
} Tableau;

static Tableau tableau_of_size(int rows, int columns)
{
    Tableau tableau = {.rows = rows, .columns = columns};
    for (int j = 0; j < columns; j++)
        tableau.column_variable[j] = j;
    for (int i = 0; i < rows; i++)
        tableau.row_variable[i] = columns + i;
    return tableau;
}

/* Here and in leaving_row the lowest variable goes first: Bland's rule, which cannot cycle. */
static int entering_column(const Tableau *tableau)
{
    int best = -1;
    for (int j = 0; j < tableau->columns; j++)
        if (tableau->cell[tableau->rows][j] < -NOISE &&
            (best < 0 || tableau->column_variable[j] < tableau->column_variable[best]))
            best = j;
    return best;
}

static int leaving_row(const Tableau *tableau, int column)
{
    int best = -1;
    double least = INFINITY;
    for (int i = 0; i < tableau->rows; i++) {
        if (tableau->cell[i][column] <= SMALLEST_PIVOT)
            continue;
        double ratio = MAX(tableau->cell[i][tableau->columns], 0) / tableau->cell[i][column];
        if (best < 0 || ratio < least ||
            (ratio == least && tableau->row_variable[i] < tableau->row_variable[best])) {
            least = ratio;
            best = i;
        }
    }
    return best;
}

static void pivot(Tableau *tableau, int row, int column)
{
    double *pivot_row = tableau->cell[row];
    double divisor = pivot_row[column];
    pivot_row[column] = 1;
    for (int j = 0; j <= tableau->columns; j++)
        pivot_row[j] /= divisor;
    for (int i = 0; i <= tableau->rows; i++) {
        if (i == row)
            continue;
        double factor = tableau->cell[i][column];
        tableau->cell[i][column] = 0;
        for (int j = 0; j <= tableau->columns; j++)
            tableau->cell[i][j] -= factor * pivot_row[j];
    }
    int entering = tableau->column_variable[column];
    tableau->column_variable[column] = tableau->row_variable[row];
    tableau->row_variable[row] = entering;
}

/* Sets `odds` to the best x, scaled to a sum of one. False if that x is zero. */
static bool maximize(Tableau *tableau, double odds[GOPS_CARDS])
{
    enum { MOST_PIVOTS = 1000 };
    for (int step = 0; step < MOST_PIVOTS; step++) {
        int column = entering_column(tableau);
        int row = column < 0 ? -1 : leaving_row(tableau, column);
        if (row < 0)
            break;
        pivot(tableau, row, column);
    }
    double sum = 0;
    memset(odds, 0, GOPS_CARDS * sizeof *odds);
    for (int i = 0; i < tableau->rows; i++)
        if (tableau->row_variable[i] < tableau->columns && tableau->cell[i][tableau->columns] > 0)
            sum += odds[tableau->row_variable[i]] = tableau->cell[i][tableau->columns];
    for (int j = 0; j < tableau->columns && sum > 0; j++)
        odds[j] /= sum;
    return sum > 0;
}

double gops_matrix_solve(const GopsMatrix *matrix, double odds[GOPS_CARDS])
{
    int size = matrix->size;
    Tableau tableau = tableau_of_size(size, size);
    for (int yours = 0; yours < size; yours++) {
        for (int mine = 0; mine < size; mine++)
            tableau.cell[yours][mine] = GOPS_LIFT - matrix->payoff[mine][yours];
        tableau.cell[yours][size] = GOPS_LIFT;
        tableau.cell[size][yours] = -GOPS_LIFT;
    }
    maximize(&tableau, odds);
    return gops_matrix_guarantee(matrix, odds);
}

double gops_matrix_earns(const GopsMatrix *matrix, const double *odds, int column)
{
    double sum = 0;
    for (int row = 0; row < matrix->size; row++)
        sum += odds[row] * matrix->payoff[row][column];
    return sum;
}

double gops_matrix_guarantee(const GopsMatrix *matrix, const double *odds)
{
    double least = INFINITY;
    for (int column = 0; column < matrix->size; column++)
        least = fmin(least, gops_matrix_earns(matrix, odds, column));
    return least;
}

/* The floors hold for any multiple of the odds, so zero is a start, and a last row caps the sum. */
void gops_matrix_exploit(const GopsMatrix *matrix, const double *forecast, double floor,
                         double odds[GOPS_CARDS])
{
    int size = matrix->size;
    Tableau tableau = tableau_of_size(size + 1, size);
    for (int mine = 0; mine < size; mine++) {
        double gain = GOPS_LIFT;
        for (int yours = 0; yours < size; yours++) {
            tableau.cell[yours][mine] = floor - matrix->payoff[mine][yours];
            gain += forecast[yours] * matrix->payoff[mine][yours];
        }
        tableau.cell[size][mine] = 1;
        tableau.cell[size + 1][mine] = -gain;
    }
    /* Tiny unequal bounds keep the first pivots from all being ties. */
    for (int yours = 0; yours < size; yours++)
        tableau.cell[yours][size] = TOLERANCE / (10 + yours);
    tableau.cell[size][size] = 1;

    double found[GOPS_CARDS];
    if (maximize(&tableau, found) && gops_matrix_guarantee(matrix, found) >= floor - TOLERANCE)
        memcpy(odds, found, sizeof found);
}
