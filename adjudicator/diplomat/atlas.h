/* Distances, which depend only on the board. */
#pragma once
#include "adjudicator/diplomacy/variant.h"

enum { ATLAS_FAR = 15, ATLAS_LANES = 16, FAMILIAR_POWERS = 7, FAMILIAR_PROVINCES = 75 };

/* Small counts for so many provinces. */
typedef uint8_t AtlasLanes __attribute__((vector_size(ATLAS_LANES)));

/* Centers are numbered from 0 in the order of their provinces. */
typedef struct {
    DipVariant *variant;
    bool familiar; /* it has the provinces and homes of the board on which people were watched */
    int center_count;
    DipProvince centers[DIP_MAX_PROVINCES];
    int16_t center_at[DIP_MAX_PROVINCES]; /* or DIP_NONE */
    int *steps;                           /* see atlas_steps_to_centers */
    int width;                            /* the AtlasLanes that cover all provinces */
    AtlasLanes *shadows;                  /* see atlas_shadow */
} Atlas;

Atlas *atlas_new(DipVariant *variant);
void atlas_free(Atlas *atlas);

/* The number of centers, rounded up to suit vectors. */
static inline int atlas_padded_centers(const Atlas *atlas)
{
    return (atlas->center_count + 7) & ~7;
}

/* By center, and so padded. An army may go by sea. ATLAS_FAR is the most, and also means "never".
 */
static inline const int *atlas_steps_to_centers(const Atlas *atlas, DipUnit unit)
{
    return atlas->steps + (2 * unit.spot + (unit.type == DIP_FLEET)) * atlas_padded_centers(atlas);
}

/* Where a unit makes itself felt, in two rows by province. The first has 1 where it borders. The
 * second has 3 at two steps, and 1 at three. */
static inline const AtlasLanes *atlas_shadow(const Atlas *atlas, DipUnit unit)
{
    return atlas->shadows + (2 * unit.spot + (unit.type == DIP_FLEET)) * 2 * atlas->width;
}
