/* How many units bear on each province, as one power sees it. */
#pragma once
#include "adjudicator/diplomat/atlas.h"

enum { PRESSURE_WIDTH = 2 * DIP_MAX_PROVINCES / ATLAS_LANES };

/* Each array is a sum of atlas_shadow. */
typedef struct {
    int width;
    AtlasLanes foes[PRESSURE_WIDTH];      /* all that it fears */
    AtlasLanes strongest[PRESSURE_WIDTH]; /* of those powers, province by province */
    AtlasLanes by_power[DIP_MAX_POWERS * PRESSURE_WIDTH];
} Pressure;

/* It fears all but itself and the `trusted`. */
void pressure_measure(Pressure *pressure, const Atlas *atlas, const DipUnit *units, int count,
                      DipPower power, DipPowerSet trusted);

/* The units that border a province; and those that are two or three steps away, weighted. */
typedef struct {
    int beside, near;
} Presence;

static inline Presence pressure_in(const Pressure *pressure, const AtlasLanes *rows, int province)
{
    const uint8_t *counts = (const uint8_t *)rows;
    return (Presence){counts[province], counts[province + pressure->width * ATLAS_LANES]};
}

/* `power` may be DIP_NONE. */
static inline Presence pressure_of(const Pressure *pressure, DipPower power, int province)
{
    if (power == DIP_NONE)
        return (Presence){0, 0};
    return pressure_in(pressure, pressure->by_power + power * 2 * pressure->width, province);
}
