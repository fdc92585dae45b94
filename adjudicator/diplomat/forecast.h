/* The value's network. Each province and unit of a theater starts from the sum of its clues. Then,
 * round after round, each unit hears from the provinces that it holds and borders, and answers
 * them. So a center comes to know whether the units beside it are needed elsewhere. */
#pragma once
#include "adjudicator/diplomat/matrix.h"
#include "adjudicator/diplomat/theater.h"

/* The matrices of a round, for an own unit and again for a foreign one. */
typedef enum { FROM_AROUND, FROM_BELOW, TO_AROUND, TO_BELOW, PASSAGES } Passage;

enum {
    FORECAST_ROUNDS = 2,
    FORECAST_HIGHEST = 4 * NET_ONE - 1, /* level, so that those around a unit can be added */
    FORECAST_OUTPUTS_A_CENTER = 8,
};

/* Its rows, after those for clues. NET_OUTPUT weighs the provinces of the core. */
enum {
    VALUE_UNIT_OUTPUT = THEATER_ROWS, /* and the next row, for a foreign unit */
    VALUE_WHOLE_OUTPUT = VALUE_UNIT_OUTPUT + 2,
    VALUE_TRAINING_OUTPUTS,
    VALUE_MATRIX_ROWS = VALUE_TRAINING_OUTPUTS + 3,
    VALUE_ROWS = VALUE_MATRIX_ROWS + FORECAST_ROUNDS * 2 * PASSAGES * NET_WIDTH,
};

static inline int forecast_matrix_row(int round, bool foreign, Passage passage)
{
    return VALUE_MATRIX_ROWS + ((round * 2 + foreign) * PASSAGES + (int)passage) * NET_WIDTH;
}

typedef struct {
    Matrix matrices[FORECAST_ROUNDS][2][PASSAGES];
    const NetRow *net;
} Forecaster;

/* Borrows a net of VALUE_ROWS rows. */
Forecaster *forecaster_new(const NetRow *net);
void forecaster_free(Forecaster *forecaster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Forecaster, forecaster_free)

/* A level is a sum that is held within 0 and FORECAST_HIGHEST. Training needs those of each round.
 */
typedef struct {
    NetRow sum, levels[FORECAST_ROUNDS + 1];
} ProvinceWorkings;

typedef struct {
    NetRow sum, around[FORECAST_ROUNDS], levels[FORECAST_ROUNDS];
} UnitWorkings;

typedef struct {
    NetRow whole;
    ProvinceWorkings provinces[DIP_MAX_PROVINCES];
    UnitWorkings units[2 * DIP_MAX_PROVINCES];
} Workings;

/* How many centers more than now the power may expect to have over the next few years. */
float forecast(const Forecaster *forecaster, const DipVariant *variant, const Theater *theater,
               Workings *workings);
