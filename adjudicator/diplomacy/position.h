/* The state of a game as a phase begins. */
#pragma once
#include "adjudicator/diplomacy/variant.h"

/* How much of a province a view shows. */
typedef enum { DIP_IN_SIGHT, DIP_OWNER_IN_SIGHT, DIP_IN_FOG } DipSight;

/* What one province holds. */
typedef struct {
    DipUnit unit;
    DipPower owner;     /* of its center, or DIP_NONE */
    unsigned sight : 2; /* a DipSight; these bits keep a cell small for the search */

    /* These are set only in a retreat phase in which a unit was dislodged. */
    bool standoff : 1;    /* a bounce has closed it to retreats */
    DipProvince attacker; /* where `dislodged` may not retreat, or DIP_NONE */
    DipUnit dislodged;
} DipCell;

/* A plain value that borrows its variant. Assignment copies it; dip_position_copy is faster. */
typedef struct {
    const DipVariant *variant;
    DipRules rules; /* the variant's, until a caller changes them or a tie raises the centers */
    DipPhase phase;
    DipPower winner;                      /* of a solo victory, or DIP_NONE */
    bool is_view;                         /* it has only what `viewer` knows: see sight.h */
    DipPower viewer;                      /* or DIP_NONE for the public */
    DipCell cells[DIP_MAX_PROVINCES];     /* by province; only the variant's count are meaningful */
    uint8_t occupiers[DIP_MAX_PROVINCES]; /* for dip_last_occupier; kept up only in fog */
} DipPosition;

/* Counts by power. Units include dislodged ones. */
typedef struct {
    int units[DIP_MAX_POWERS];
    int centers[DIP_MAX_POWERS];
} DipCounts;

/* The variant's first position; and a board in any phase with no units and no owners. */
void dip_position_start(DipPosition *position, const DipVariant *variant);
void dip_position_empty(DipPosition *position, const DipVariant *variant, DipPhase phase);

/* Copies only the cells in use. */
void dip_position_copy(DipPosition *to, const DipPosition *from);

/* Whether two positions on one board have the same phase, units, dislodged units and owners. */
bool dip_position_equal(const DipPosition *a, const DipPosition *b);

void dip_position_count(const DipPosition *position, DipCounts *counts);

/* Puts a province out of sight, and forgets what is then unseen there. */
void dip_position_hide(DipPosition *position, DipProvince province, DipSight sight);

/* Puts a unit on its spot, in place of any other in that province. */
static inline void dip_position_put(DipPosition *position, DipUnit unit)
{
    position->cells[dip_province_of(position->variant, unit.spot)].unit = unit;
}

/* In fog, who last stood in a province with no center; DIP_NONE if nobody has. */
static inline DipPower dip_last_occupier(const DipPosition *position, DipProvince province)
{
    return (DipPower)(position->occupiers[province] - 1);
}

static inline void dip_set_last_occupier(DipPosition *position, DipProvince province,
                                         DipPower power)
{
    position->occupiers[province] = (uint8_t)(power + 1);
}

/* Whether ice closes a province in this phase. A unit there takes no order and owes none. */
static inline bool dip_is_frozen(const DipPosition *position, DipProvince province)
{
    return position->variant->provinces[province].frozen_in_fall &&
           position->phase.season == DIP_FALL && position->phase.kind != DIP_ADJUSTMENT;
}
