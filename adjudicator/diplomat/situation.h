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
    const Forecaster *forecaster;
    const Recollection *past;
    Belief *beliefs; /* by power */
} Situation;

static inline Evaluator situation_evaluator(const Situation *situation, DipPower power)
{
    return evaluator_for(situation->atlas, situation->forecaster, situation->position, power,
                         situation->beliefs[power].sides);
}

typedef struct Search Search;
