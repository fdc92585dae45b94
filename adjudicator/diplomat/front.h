/* Where one power's units meet everyone else's, and the worst that they can do there. */
#pragma once
#include "adjudicator/diplomat/force.h"

/* A province that the leader could attack. */
typedef struct {
    DipProvince province;
    int threat; /* the strongest attack */
    int worth;
    bool vital; /* it is a center that the leader would gain, or it holds a unit */
    int holder; /* a defender, or DIP_NONE */
} Gate;

/* Something that a defender can do for a gate. */
typedef struct {
    int gate;
    DipSpot to;       /* if it moves there; DIP_NONE if it supports */
    uint64_t cutters; /* the leader's units that could cut that support and not weaken the attack */
} Duty;

typedef struct {
    DipUnit unit;
    int first, count; /* of its duties */
} Defender;

typedef struct {
    int gate_count, defender_count;
    Gate gates[DIP_MAX_PROVINCES];
    Defender defenders[DIP_MAX_PROVINCES]; /* those in or beside a gate */
    GArray *duties;
} Front;

Front *front_new(const DipPosition *position, DipPower leader);
void front_free(Front *front);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Front, front_free)
