/* Lays out any board as a diagram. The same board always gets the same layout. */
#pragma once
#include "judge/report/map/layout.h"

enum { NODE_RADIUS = 39 };

void springs_lay_out(const DipVariant *board, Layout *layout);

/* The middle of a province's disk. */
static inline Point springs_node(const Layout *layout, int province)
{
    return point_plus(layout->units[province], 0, -9);
}
