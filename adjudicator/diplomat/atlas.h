/* Distances to the supply centers, which depend only on the board. */
#pragma once
#include "adjudicator/diplomacy/variant.h"

enum { ATLAS_FAR = 15 };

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
    int center_count;
    AtlasCenter *centers;
    int16_t center_at[DIP_MAX_PROVINCES]; /* or DIP_NONE */
    AtlasReach reach[2][DIP_MAX_SPOTS];
    int16_t *reach_lists;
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
