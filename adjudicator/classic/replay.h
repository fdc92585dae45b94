/* Plays a classic history again, by our rules. */
#pragma once
#include "adjudicator/classic/history.h"
#include "adjudicator/diplomacy/record.h"

/* Returns the game as a record, and appends a line to `notes` for each ruling that differs.
 * Where one would change the board, orders that failed in the report become holds, so that the
 * record still leads to what really happened. start.h says where a game that lacks its first
 * turns begins. Fails on a line that cannot be read, or a gap. */
DipRecord *classic_replay(const ClassicHistory *history, DipVariant *variant, GString *notes,
                          GError **error);
