/* A position just after a phase, as one power weighs it: retreats are guessed, and after a fall
 * the centers have changed hands. */
#pragma once
#include "adjudicator/diplomacy/position.h"
#include "adjudicator/diplomat/pressure.h"

typedef struct {
    DipPower owner, occupant; /* or DIP_NONE */
} Holding;

typedef struct {
    int unit_count;
    DipUnit units[2 * DIP_MAX_PROVINCES];
    int first_retreated;                 /* in `units` */
    Holding holdings[DIP_MAX_PROVINCES]; /* by center */
    int centers[DIP_MAX_POWERS + 1];     /* see aftermath_centers */
    int claims[DIP_MAX_POWERS + 1];      /* the same, if the centers changed hands now */
    Pressure pressure;
} Aftermath;

/* `after` has the units where the phase left them, and the centers not yet captured. */
void aftermath_of(Aftermath *aftermath, const Atlas *atlas, const DipPosition *after, bool fall,
                  DipPower power, DipPowerSet trusted);

/* `power` may be DIP_NONE. */
static inline int aftermath_centers(const Aftermath *aftermath, DipPower power)
{
    return aftermath->centers[power + 1];
}

static inline int aftermath_claims(const Aftermath *aftermath, DipPower power)
{
    return aftermath->claims[power + 1];
}
