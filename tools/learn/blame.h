/* Passes the error of a forecast back through the value's network. */
#pragma once
#include "adjudicator/diplomat/forecast.h"
#include "tools/learn/trainer.h"

/* How the loss grows with each sum or level, as the forecast is undone. */
typedef struct {
    Trainer *trainer;
    Slope backward[VALUE_ROWS - VALUE_MATRIX_ROWS]; /* each matrix, with rows for its outputs */
    Slope province_sums[DIP_MAX_PROVINCES], province_levels[DIP_MAX_PROVINCES];
    Slope unit_sums[2 * DIP_MAX_PROVINCES];
} Blame;

/* Must be called again whenever the trainer has stepped. */
void blame_prepare(Blame *blame, Trainer *trainer);

/* The network is also asked some questions about each province of the core, which teach it far
 * more than one number a position. An answer is 0 or 1, or -1 if there is none. */
typedef struct {
    float answers[VALUE_MATRIX_ROWS - VALUE_TRAINING_OUTPUTS];
} Fate;

/* `error` is the forecast less its target, and `fates` are by index in the theater. */
void blame_forecast(Blame *blame, const DipVariant *variant, const Theater *theater,
                    const Workings *workings, float error, const Fate *fates);
