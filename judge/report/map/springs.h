/* Lays out any board as a diagram. The same board always gets the same layout. */
#pragma once
#include "judge/report/map/layout.h"

enum { NODE_RADIUS = 36 };

/* Whether a board has far more borders than could lie flat. Its lines are left as they fall. */
bool springs_is_tangled(const DipVariant *board);

/* A unit's spot is the middle of its province's disk. */
void springs_lay_out(const DipVariant *board, Layout *layout);
