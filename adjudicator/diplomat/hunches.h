/* Orders that count on units out of sight, for a form to offer beside those of legal.h. */
#pragma once
#include "adjudicator/diplomacy/order.h"

/* Appends, for the unit in a province of a view, the checked orders that need one unseen unit next
 * to where they act: supports, convoys, and moves over one sea. Those that go farther are legal
 * too, but are too many to list. An order that `orders` has already is left out. */
void dip_legal_hunches(const DipPosition *seen, DipProvince province, GArray *orders);
