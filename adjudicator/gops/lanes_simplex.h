/* The simplex method in every lane at once. Lanes pivot in different places, so a row or column
 * is picked out by multiplying with ones and zeros, and nothing branches on a single lane. */
#pragma once
#include "adjudicator/gops/lanes.h"

enum { SIDE = GOPS_CARDS + 1, MOST_PIVOTS = 60 };

/* The payoffs, all positive; then a column of bounds and a row for the objective. */
typedef struct {
    Reals cell[SIDE][SIDE];
} Tableaus;

static const double NOISE = 1e-12;
static const double SMALLEST_PIVOT = 1e-9;

/* Marks the column that improves the objective fastest. Returns 1 in lanes that have one. */
LANEWISE Reals choose_column(const Reals *objective, int size, Reals *marks)
{
    Reals best = all(-NOISE), chosen = all(-1);
#pragma GCC unroll 14
    for (int j = 0; j < size; j++) {
        chosen = if_less(objective[j], best, all(j), chosen);
        best = if_less(objective[j], best, objective[j], best);
    }
#pragma GCC unroll 14
    for (int j = 0; j < size; j++)
        marks[j] = if_equal(chosen, all(j), all(1));
    return if_less(chosen, all(0), all(0), all(1));
}

/* Marks the row whose bound is reached first, comparing ratios without dividing. Returns the
 * pivot, which is 1 in a lane that has finished. */
LANEWISE Reals choose_row(const Tableaus *games, const Reals *column, int size, Reals *marks)
{
    Reals bound = all(1), pivot = all(0), chosen = all(-1);
#pragma GCC unroll 14
    for (int i = 0; i < size; i++) {
        Reals limit = if_less(all(SMALLEST_PIVOT), column[i], bound * column[i], all(-1));
        Reals ratio = games->cell[i][size] * pivot;
        bound = if_less(ratio, limit, games->cell[i][size], bound);
        pivot = if_less(ratio, limit, column[i], pivot);
        chosen = if_less(ratio, limit, all(i), chosen);
    }
#pragma GCC unroll 14
    for (int i = 0; i < size; i++)
        marks[i] = if_equal(chosen, all(i), all(1));
    return if_less(chosen, all(0), all(1), pivot);
}

LANEWISE Reals marked_cell(const Reals *row, const Reals *marks, int size)
{
    Reals sum = row[0] * marks[0];
#pragma GCC unroll 14
    for (int j = 1; j < size; j++)
        sum += row[j] * marks[j];
    return sum;
}

LANEWISE void copy_marked_row(const Tableaus *games, const Reals *marks, int size, Reals *row)
{
#pragma GCC unroll 14
    for (int j = 0; j <= size; j++)
        row[j] = games->cell[0][j] * marks[0];
    for (int i = 1; i < size; i++)
#pragma GCC unroll 14
        for (int j = 0; j <= size; j++)
            row[j] += games->cell[i][j] * marks[i];
}

LANEWISE void subtract_row(Reals *from, Reals factor, const Reals *row, int size)
{
#pragma GCC unroll 14
    for (int j = 0; j <= size; j++)
        from[j] -= factor * row[j];
}

/* Leaves each lane's optimum in its corner cell. Returns 1 in lanes that did not get there.
 *
 * With 1 added to the pivot's place in its row, and taken from its place in its column, one
 * subtraction does the whole exchange, that row and column included. */
LANEWISE Reals run_simplex(Tableaus *games, int size)
{
    Reals column_marks[SIDE] = {0}, row_marks[SIDE] = {0}, column[SIDE], row[SIDE] = {0};
    Reals *objective = games->cell[size];
    Reals unfinished = choose_column(objective, size, column_marks);
    for (int i = 0; i <= size; i++)
        column[i] = marked_cell(games->cell[i], column_marks, size);

    for (int step = 0; step < MOST_PIVOTS; step++) {
        Reals inverse = 1 / choose_row(games, column, size, row_marks);
        copy_marked_row(games, row_marks, size, row);
#pragma GCC unroll 14
        for (int j = 0; j < size; j++)
            row[j] = (row[j] + column_marks[j]) * inverse;
        row[size] *= inverse;

        subtract_row(objective, column[size], row, size);
        unfinished = choose_column(objective, size, column_marks);
        if (!any(unfinished))
            break;
        column[size] = marked_cell(objective, column_marks, size);
        for (int i = 0; i < size; i++) {
            subtract_row(games->cell[i], column[i] - row_marks[i], row, size);
            column[i] = marked_cell(games->cell[i], column_marks, size);
        }
    }
    return unfinished;
}
