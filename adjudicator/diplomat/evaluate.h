/* What a position is worth to one power: the centers that it may expect over the next few years.
 * That is the centers that it has, and a learned amount for each center that it has or borders, for
 * each of its units, and for the whole. */
#pragma once
#include "adjudicator/diplomacy/position.h"
#include "adjudicator/diplomat/atlas.h"
#include "adjudicator/diplomat/net.h"

typedef struct {
    DipPowerSet friends; /* whose centers it leaves alone */
    DipPowerSet trusted; /* whose units it does not fear */
    DipPowerSet enemies; /* whose centers it wants most */
} Sides;

/* The rows of a value's network. */
enum {
    VALUE_TENURE_ROW = NET_FIRST_CLUE, /* a second output, only for training */
    VALUE_CENTER_ROWS,
    VALUE_UNIT_ROWS = 1200,
    VALUE_WHOLE_ROWS = 1700,
    VALUE_ROWS = 1800,
    VALUE_OUTPUTS_A_CENTER = 16, /* the scale of its outputs */
};

/* How a spot lies toward the centers, as they were before the phase. */
typedef struct {
    uint8_t nearest;           /* steps to a center that the power wants */
    uint8_t pull, easy, alarm; /* of those, of the weakly guarded, and of its own in danger */
} Bearing;

/* For the positions that can follow one phase. */
typedef struct {
    const Atlas *atlas;
    const NetRow *net;
    DipPower power;
    Sides sides;
    DipPhase phase;
    Bearing bearings[2][DIP_MAX_SPOTS]; /* for an army and a fleet */
} Evaluator;

void evaluator_init(Evaluator *evaluator, const Atlas *atlas, const NetRow *net,
                    const DipPosition *before, DipPower power, Sides sides);

/* `after` has the units where the phase left them, and the centers not yet captured. A solo,
 * anyone's, outweighs all else. */
double evaluate(const Evaluator *evaluator, const DipPosition *after);

/* One thing that the network values. */
typedef struct {
    Clues clues;
    DipProvince center; /* or DIP_NONE */
} Asset;

/* For training: appends a position's Assets, and returns the centers that the power has. */
int evaluate_assets(const Evaluator *evaluator, const DipPosition *after, GArray *assets);
