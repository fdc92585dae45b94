/* The lines of a record that state what came of an order; private to the record's reader and
 * printer. They keep only the order, whether it failed (read back as DIP_VOID), `dislodged_by` and
 * `destroyed`. */
#pragma once
#include "adjudicator/diplomacy/outcome.h"
#include "adjudicator/diplomacy/source.h"

void dip_outcome_print(GString *out, const DipVariant *variant, const DipOutcome *outcome);

/* Adds the current line to an array of DipOutcomes. No order is checked against any position. */
bool dip_read_outcome(DipSource *source, const DipVariant *variant, GArray *outcomes,
                      GError **error);
