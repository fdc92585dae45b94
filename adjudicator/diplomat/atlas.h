/* Distances, which depend only on the board. */
#pragma once
#include "adjudicator/diplomacy/variant.h"

enum { ATLAS_FAR = 15, ATLAS_LANES = 16, FAMILIAR_POWERS = 7, FAMILIAR_PROVINCES = 75 };

/* Small counts for so many provinces. */
typedef uint8_t AtlasLanes __attribute__((vector_size(ATLAS_LANES)));

typedef struct {
    uint8_t steps[2][DIP_MAX_SPOTS]; /* for an army, which may go by sea, and for a fleet */
    DipProvince province;
} AtlasCenter;

typedef struct {
    int count;
    const int16_t *centers; /* those that a unit borders */
} AtlasReach;

/* Centers are numbered from 0 in the order of their provinces. */
typedef struct {
    DipVariant *variant;
    bool familiar; /* it has the provinces and homes of the board on which people were watched */
    int center_count;
    AtlasCenter *centers;
    int16_t center_at[DIP_MAX_PROVINCES]; /* or DIP_NONE */
    AtlasReach reach[2][DIP_MAX_SPOTS];
    int16_t *reach_lists;
    int width;           /* the AtlasLanes that cover all provinces */
    AtlasLanes *shadows; /* see atlas_shadow */
} Atlas;

Atlas *atlas_new(DipVariant *variant);
void atlas_free(Atlas *atlas);

/* At most ATLAS_FAR, which also stands for "never". */
static inline int atlas_steps(const Atlas *atlas, int center, DipUnit unit)
{
    return atlas->centers[center].steps[unit.type == DIP_FLEET][unit.spot];
}

static inline AtlasReach atlas_reach(const Atlas *atlas, DipUnit unit)
{
    return atlas->reach[unit.type == DIP_FLEET][unit.spot];
}

/* Where a unit makes itself felt, in two rows by province. The first has 1 where it borders. The
 * second has 3 at two steps, and 1 at three. */
static inline const AtlasLanes *atlas_shadow(const Atlas *atlas, DipUnit unit)
{
    return atlas->shadows + (2 * unit.spot + (unit.type == DIP_FLEET)) * 2 * atlas->width;
}
