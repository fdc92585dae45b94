/* What a search starts from. */
#pragma once
#include "adjudicator/diplomat/evaluate.h"
#include "adjudicator/diplomat/habits.h"
#include "adjudicator/diplomat/kinds.h"
#include "adjudicator/diplomat/plan.h"

/* What the searcher believes about one power, or knows about itself. */
typedef struct {
    const Habit *habit;
    double loyal; /* the odds that it keeps its vows */
    Sides sides;
    Vows vows;
} Belief;

typedef struct {
    const DipPosition *position;
    DipPower power;
    const Atlas *atlas;
    const DipWeights *weights;
    const Recollection *past;
    Belief *beliefs; /* by power */
} Situation;

typedef struct Search Search;
