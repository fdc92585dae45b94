/* Where the record of a classic game begins. */
#pragma once
#include "adjudicator/classic/history.h"
#include "adjudicator/diplomacy/position.h"

/* Sets the position to start from, and the index of the turn that is played in it (the number of
 * turns, if none is). Appends to `notes` what is left out or not known. */
bool classic_find_start(const ClassicHistory *history, const DipVariant *variant,
                        DipPosition *position, guint *first, GString *notes, GError **error);

/* The position in a listing. */
bool classic_listed_position(const DipVariant *variant, const ClassicTurn *listing,
                             DipPosition *position, GError **error);
