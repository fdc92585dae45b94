/* Fewer points in a map's lines, for a picture that is small or must be light. */
#pragma once
#include "judge/report/map/geography.h"

/* Drops the points that a border or shore can lose without straying by more than `tolerance`. */
void coarsen_lines(Geography *map, double tolerance);
