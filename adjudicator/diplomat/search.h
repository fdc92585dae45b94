/* The search for a movement phase's orders: candidate plans for each power nearby, each found as an
 * answer to the others', and a mixed strategy over them. */
#pragma once
#include "adjudicator/diplomat/evaluate.h"
#include "adjudicator/diplomat/plan.h"
#include "adjudicator/diplomat/player.h"

/* What the searcher believes about one power, or knows about itself. */
typedef struct {
    double predictable; /* the odds that it plays as `greedy` would */
    double idle;        /* the odds that it gives no orders */
    double loyal;       /* the odds that it keeps its vows */
    Sides sides;
    Vows vows;
} Belief;

typedef struct {
    const DipPosition *position;
    DipPower power;
    const Atlas *atlas;
    const DipWeights *weights;
    Belief *beliefs; /* by power */
} Situation;

typedef struct Search Search;

/* Borrows all that it is given. The power must have a unit to order. */
Search *search_new(const Situation *situation, const DipEffort *effort, Rng *rng);
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

/* Spends a share of the effort, and draws a plan from the strategy found. Returns its length. */
size_t search_plan(Search *search, double share, DipOrder *plan);

/* Spends a share of the effort on the best plan under other vows, starting from `plan`. Returns
 * how much more `other` scores than `plan`, against the same enemy orders. */
double search_alternative(Search *search, double share, const Vows *vows, const DipOrder *plan,
                          DipOrder *other);
