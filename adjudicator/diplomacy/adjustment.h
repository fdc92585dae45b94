/* Builds and removals. Nothing here allocates. */
#pragma once
#include "adjudicator/diplomacy/outcome.h"

typedef struct {
    int builds;   /* that are due and have a free center */
    int unusable; /* that are due and have none */
    int removals;
} DipAdjustment;

/* What a power's centers and units call for, in any phase. */
DipAdjustment dip_adjustment(const DipPosition *position, DipPower power);

/* Whether the rules let a power build in a province, and it is free. `why` may be NULL. */
bool dip_can_build_in(const DipPosition *position, DipPower power, DipProvince province,
                      DipRefusal *why);

/* Whether a checked order still counts after the `count` before it, which may be any power's and
 * all count: it is not past the number due, nor a second one for its province. */
bool dip_adjustment_counts(const DipPosition *position, const DipOrder *earlier, size_t count,
                           const DipOrder *order, DipRefusal *why);

/* Like dip_resolve_movement. Each power's first orders count, one to a province, up to the number
 * due, and missing removals are made by default. Outcomes come power by power; an order that does
 * not count has none. `after` is the next spring. */
size_t dip_resolve_adjustments(const DipPosition *before, const DipOrder *orders, size_t count,
                               DipPosition *after, DipOutcome *outcomes);
