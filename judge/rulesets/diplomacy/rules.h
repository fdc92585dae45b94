/* Diplomacy as a Ruleset. Its sides are the variant's powers, with the same numbers. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/rulesets/ruleset.h"

extern const Ruleset diplomacy_ruleset;

/* A Diplomacy turn's position, with its variant and house rules; its orders on file; and, once it
 * is resolved, their outcomes. NULL for a turn of another game. It lives as long as the turn. */
const DipStep *diplomacy_step(const Turn *turn);

/* The turn's board, to keep with dip_variant_ref. NULL for a turn of another game. */
DipVariant *diplomacy_variant(const Turn *turn);
