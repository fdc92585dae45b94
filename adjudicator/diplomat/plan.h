/* Changes to a plan that keep it legal, coordinated and true to its power's promises. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "adjudicator/diplomat/force.h"

enum {
    MAX_PROMISED_ORDERS = 8,
    MAX_VOWED_ORDERS = 48, /* with its posts on a stalemate line */
};

/* What a power has promised for this phase. */
typedef struct {
    bool any;
    bool barred[DIP_MAX_PROVINCES];      /* it neither moves nor supports a move there */
    uint8_t nearness[DIP_MAX_PROVINCES]; /* to a front, from which no unit falls back; or 0 */
    bool only_forward;                   /* nor does one shift along that front */
    int order_count;
    DipOrder orders[MAX_VOWED_ORDERS];
} Vows;

typedef struct {
    DipUnit army;
    DipProvince to;
} Voyage;

/* A force, with what is worked out once for all of its plans. */
typedef struct {
    Force force;
    Vows vows;
    uint8_t foes[DIP_MAX_PROVINCES]; /* foreign units in or beside each province */
    bool ferry[DIP_MAX_PROVINCES];   /* its own fleets that can convoy */
    GArray *voyages;                 /* the Voyages that those fleets make possible */
} Planner;

void planner_init(Planner *planner, const DipPosition *position, DipPower power);
void planner_clear(Planner *planner);

/* Every unit stays, and supports a threatened neighbor if it has one. */
void plan_stand_fast(const Planner *planner, DipOrder *plan, Rng *rng);

/* Puts in promised orders, takes out barred and void ones, and gives idle units a support. */
void plan_repair(const Planner *planner, DipOrder *plan, Rng *rng);

/* Changes one idea at random: an attack with its supports, a defense, a convoy. */
void plan_vary(const Planner *planner, DipOrder *plan, Rng *rng);

/* Takes over another plan's orders for the units around one of them. */
void plan_borrow(const Planner *planner, DipOrder *plan, const DipOrder *other, Rng *rng);

bool plan_same(const Force *force, const DipOrder *a, const DipOrder *b);
void plan_copy(const Force *force, DipOrder *to, const DipOrder *from);

/* The order that is promised for a unit, or NULL. */
const DipOrder *vows_order(const Vows *vows, DipUnit unit);

/* Whether an order goes into a barred province, away from a front or against a promised order. */
bool vows_forbid(const Vows *vows, const DipVariant *variant, const DipOrder *order);

/* Whether a move needs a convoy that the plan does not give it. */
bool plan_strands(const Force *force, const DipOrder *plan, const DipOrder *move);
