/* A turn of Diplomacy. Its sides are the variant's powers, with the same numbers. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/rulesets/ruleset.h"

extern const Ruleset diplomacy_ruleset;

/* The Ruleset's open, close, resolve and see. */
Turn *diplomacy_open(const TurnSetup *setup, GError **error);
void diplomacy_close(Turn *turn);
Turn *diplomacy_resolve(Turn *turn, char **memory);
Turn *diplomacy_see(const Turn *turn, const Turn *next, const Viewpoint *reader);

/* The turn's own orders on file, under the position as a side sees it. What he types is read in
 * this, so that no hidden unit settles a short name or shows in a refusal. */
DipStep diplomacy_step_seen_by(const Turn *turn, int side);

/* Call it when a side's orders on file have changed. */
void diplomacy_note_orders(Turn *turn, int side);

/* These three give NULL for a turn of another game, and what they give lives as long as the turn.
 * Outside this folder, read a position or orders only from the turns of a View. */

/* A record, named for the game, whose one step is this turn. */
DipRecord *diplomacy_record(const Turn *turn);
/* The position, the orders on file and, once it is resolved, their outcomes. */
DipStep *diplomacy_step(const Turn *turn);
DipVariant *diplomacy_variant(const Turn *turn);
