/* What a position is worth to one power, in centers. */
#pragma once
#include "adjudicator/diplomacy/position.h"
#include "adjudicator/diplomat/atlas.h"
#include "adjudicator/diplomat/weights.h"

typedef struct {
    DipPowerSet friends; /* whose centers it leaves alone */
    DipPowerSet trusted; /* whose units it does not fear */
    DipPowerSet enemies; /* whose centers it wants most */
} Sides;

enum { EVALUATE_CROWD = 5 }; /* more units than this beside a center make no difference */

/* Tables for the positions that can follow one phase. */
typedef struct {
    const Atlas *atlas;
    const DipWeights *weights;
    DipPower power;
    Sides sides;
    DipPhase phase;
    float place[2][DIP_MAX_SPOTS]; /* the worth of an army, and of a fleet, on each spot */
    float focus[2][DIP_MAX_SPOTS]; /* the part of its strength that each center beside it gets */
    float chance[3][2][EVALUATE_CROWD][EVALUATE_CROWD]; /* by occupant, title, friends and foes */
} Evaluator;

void evaluator_init(Evaluator *evaluator, const Atlas *atlas, const DipWeights *weights,
                    const DipPosition *before, DipPower power, Sides sides);

/* `after` has the units where the phase left them, and the centers not yet captured. */
double evaluate(const Evaluator *evaluator, const DipPosition *after);
