/* What DumbBot thinks each spot is worth. */
#pragma once
#include "adjudicator/diplomacy/position.h"

typedef struct {
    int64_t value[2][DIP_MAX_SPOTS];    /* for an army, and for a fleet */
    int competition[DIP_MAX_PROVINCES]; /* the most units that one other power has in or beside */
} GreedyValues;

void greedy_values(GreedyValues *values, const DipPosition *position, DipPower power);

static inline int64_t greedy_value(const GreedyValues *values, DipUnit unit, DipSpot spot)
{
    return values->value[unit.type == DIP_FLEET][spot];
}
