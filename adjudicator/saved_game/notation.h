/* How the Python `diplomacy` package spells boards, phases, units and orders. */
#pragma once
#include "adjudicator/diplomacy/order.h"

/* Our name for the package's map, and its name for our variant. The caller frees them. */
char *saved_variant_of_map(const char *map);
char *saved_map_of_variant(const char *variant);

/* "S1901M", "W1901A", "F STP/SC" and "A LON - BEL VIA". The caller frees them. */
char *saved_phase_name(DipPhase phase);
char *saved_unit_text(const DipVariant *variant, DipUnit unit);
char *saved_order_text(const DipPosition *position, const DipOrder *order);

/* One of the package's orders in the words of a record. The caller frees it. */
char *saved_order_in_our_words(const char *text);
