/* The part of a board that concerns one power, in clues for the value's network. Its core is the
 * power's centers and the provinces that its units hold or border. To that come the foreign units
 * in or beside the core, and the provinces that those border. */
#pragma once
#include "adjudicator/diplomat/aftermath.h"
#include "adjudicator/diplomat/net.h"

typedef struct {
    DipPowerSet friends; /* whose centers it leaves alone */
    DipPowerSet trusted; /* whose units it does not fear */
    DipPowerSet enemies; /* whose centers it wants most */
} Sides;

/* Who looks at a board, and after which season. */
typedef struct {
    const Atlas *atlas;
    DipPower power;
    Sides sides;
    bool fall;
} Viewpoint;

/* What is true of the power as a whole is told to every province and unit, and also weighed. */
typedef enum { CONTEXT_OF_PROVINCES, CONTEXT_OF_UNITS, CONTEXT_ALONE, CONTEXTS } Context;

enum {
    THEATER_ROWS_A_CONTEXT = 100,
    THEATER_CONTEXT_ROWS = NET_FIRST_CLUE,
    THEATER_PROVINCE_ROWS = THEATER_CONTEXT_ROWS + CONTEXTS * THEATER_ROWS_A_CONTEXT,
    THEATER_UNIT_ROWS = 1600,
    THEATER_OWN_UNIT_ROWS = 2100,
    THEATER_FOREIGN_UNIT_ROWS = 3300,
    THEATER_ROWS = 3500,
};

typedef struct {
    Clues clues;
    DipProvince at;
} TheaterProvince;

typedef struct {
    Clues clues;
    DipUnit unit;
    bool foreign, retreated;
} TheaterUnit;

typedef struct {
    Aftermath board;
    Clues contexts[CONTEXTS];
    int province_count, core_count, unit_count;
    int16_t index[DIP_MAX_PROVINCES]; /* by province: into `provinces`, or DIP_NONE */
    TheaterProvince provinces[DIP_MAX_PROVINCES + 1]; /* the core first */
    TheaterUnit units[2 * DIP_MAX_PROVINCES];         /* the power's own first */
} Theater;

/* `after` has the units where the phase left them, and the centers not yet captured. */
void theater_of(Theater *theater, const Viewpoint *viewpoint, const DipPosition *after);

/* Where in `provinces` a spot is, which one of `units` must hold or border. */
static inline int theater_index(const Theater *theater, const DipVariant *variant, DipSpot spot)
{
    return theater->index[dip_province_of(variant, spot)];
}

static inline bool powers_have(DipPowerSet set, int power)
{
    return set && power != DIP_NONE && (set & DIP_POWER_BIT(power));
}
