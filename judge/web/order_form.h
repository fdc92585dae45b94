/* The form of orders: a select for each, with the legal ones as its options. */
#pragma once
#include "judge/web/visit.h"

/* Sets {{&slots}}, the rows for some sides of a view's turn; {{missing}}, how many
 * have no order, and {{#untouched}} if that is all; and {{#moves}}, {{#retreats}}, {{#builds}} and
 * {{#removals}}, what they are for.
 */
void order_form_add(const Visit *visit, const Turn *turn, SideSet sides, Facts *facts);
