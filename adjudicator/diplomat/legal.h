/* The legal-order generator. Each function appends checked DipOrders. */
#pragma once
#include "adjudicator/diplomacy/order.h"

/* Every movement order for the unit in a province, each once: a move by convoy names no route and
 * a support no coast. Nothing for a frozen unit. */
void dip_legal_movement(const DipPosition *position, DipProvince province, GArray *orders);

/* Every retreat of the unit dislodged from a province, and last its disband. */
void dip_legal_retreats(const DipPosition *position, DipProvince province, GArray *orders);

/* Every unit that a power could build, province by province, whether or not a build is due. */
void dip_legal_builds(const DipPosition *position, DipPower power, GArray *orders);

/* The removal of each of its units, whether or not one is due. */
void dip_legal_removals(const DipPosition *position, DipPower power, GArray *orders);

static inline GArray *dip_orders_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(DipOrder));
}

static inline DipOrder *dip_orders_at(const GArray *orders, size_t index)
{
    return &g_array_index(orders, DipOrder, index);
}
