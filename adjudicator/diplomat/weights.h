/* The networks that the players use. docs/training.md says how they are made. */
#pragma once
#include "adjudicator/diplomat/net.h"

typedef enum {
    STYLE_PEOPLE, /* learned from people's games */
    STYLE_SEARCH, /* and then from the plans that did best in self-play */
    STYLES,
} Style;

typedef struct {
    const NetRow *policies[STYLES];
    const NetRow *value;
} DipWeights;

extern const DipWeights dip_learned_weights;
