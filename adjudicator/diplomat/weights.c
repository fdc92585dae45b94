#include "adjudicator/diplomat/weights.h"

const DipWeights dip_tuned_weights = {
    .held = {2.8, 0.8, 1.1},
    .lost = {-2.6, 1.0, 0.6},
    .open = {0.9, 1.0, 1.0},
    .offered = {-0.6, 0.9, 0.9},
    .title = 0.3,
    .focus = 0.5,
    .spring_outlook = 1.0,
    .fall_outlook = 0.6,
    .unit = 0.5,
    .foe = 0.15,
    .dislodged = 0.3,
    .build = 0.3,
    .leader = 0.15,
    .nearness = 0.06,
    .pull = 0.15,
    .decay = 0.55,
    .guard = 0.4,
    .mobility = 0.01,
    .fleet = 0.35,
    .balance = 0.05,
};
