/* Which way up a diagram goes. */
#pragma once
#include "adjudicator/diplomacy/variant.h"
#include "judge/report/map/point.h"

/* Turns and mirrors provinces that lie around (0, 0) so that north is up, as far as their bearings,
 * coasts and names such as "North Sea" tell. */
void compass_orient(const DipVariant *board, Point *at);
