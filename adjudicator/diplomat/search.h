/* The search for a movement phase's orders: candidate plans for each power nearby, each found as an
 * answer to the others', and a mixed strategy over them. */
#pragma once
#include "adjudicator/diplomat/situation.h"

/* Borrows all that it is given. The power must have a unit to order. */
Search *search_new(const Situation *situation, const DipEffort *effort, Rng *rng);
void search_free(Search *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)

/* Spends a share of the effort, and draws a plan from the strategy found. Returns its length. */
size_t search_plan(Search *search, double share, DipOrder *plan);

/* Spends a share of the effort on the best plan under other vows, starting from `plan`. Returns
 * how much more `other` scores than `plan`, against the same enemy orders; less a heavy price if
 * those vows leave a home center open, or take a unit off a stalemate line. */
double search_alternative(Search *search, double share, const Vows *vows, const DipOrder *plan,
                          DipOrder *other);
