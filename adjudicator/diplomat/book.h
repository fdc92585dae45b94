/* The opening book. */
#pragma once
#include "adjudicator/diplomat/plan.h"

/* Draws an opening that keeps the planner's vows, as often as people play it. False if the position
 * is not the book's, or if no opening will do. */
bool book_opening(const Planner *planner, Rng *rng, DipOrder *plan);
