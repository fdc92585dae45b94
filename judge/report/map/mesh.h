/* Stretches a board inside its rim like a net, which leaves no lines crossed if the board can lie
 * flat at all (Tutte's theorem). */
#pragma once
#include "adjudicator/diplomacy/variant.h"
#include "judge/report/map/point.h"

/* Places every province, about `step` from its neighbors. False if the board has no clear rim. */
bool mesh_stretch(const DipVariant *board, double step, Point *at);
