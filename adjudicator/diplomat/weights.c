#include "adjudicator/diplomat/weights.h"

const DipWeights dip_tuned_weights = {
    .held = {2.72, 0.74, 1.46},
    .lost = {-2.73, 1.16, 0.71},
    .open = {0.65, 0.54, 1.15},
    .offered = {-0.46, 0.80, 1.73},
    .title = 0.80,
    .focus = 0.80,
    .spring_outlook = 0.93,
    .fall_outlook = 0.78,
    .unit = 0.31,
    .foe = 0.20,
    .dislodged = 0.23,
    .build = 0.19,
    .leader = 0.17,
    .nearness = 0.033,
    .pull = 0.13,
    .decay = 0.33,
    .guard = 0.57,
    .mobility = 0.010,
    .fleet = 0.53,
    .balance = 0.026,
};
