/* What the rulesets of GOPS and penny matching share. */
#pragma once
#include "adjudicator/gops/rules.h"
#include "judge/rulesets/ruleset.h"

enum { SIDE_A, SIDE_B, SMALL_SIDES };

/* Nonces and seeds have 32 hex digits. */
enum { SMALL_SECRET_BYTES = 16, SMALL_SECRET_DIGITS = 2 * SMALL_SECRET_BYTES };

/* A SHA-256 in hex, and its NUL. */
enum { SMALL_COMMITMENT_SIZE = 65 };

extern const Ruleset gops_ruleset, pennies_ruleset;

/* For drawing the table, from the turn of a View. A bid is 0 if none is on file, and there is a
 * guess for each call. */
const GopsGame *gops_game_of(const Turn *turn);
int gops_bid_of(const Turn *turn, int side);
const char *pennies_calls_of(const Turn *turn, const char **guesses);

/* A turn with the sides A and B, of which neither owes anything yet. */
Turn small_turn(const Ruleset *rules, const char *variant, int round);

/* Ends the game, with A that many points ahead. */
void small_turn_end(Turn *turn, int lead);

void small_turn_close(Turn *turn);
GStrv small_split_orders(const Turn *turn, const char *line);
char *small_phase_title(const Turn *turn, Templates *templates);

/* What follows `label` on the line of a position that starts with it, without outer spaces; or
 * NULL. The caller frees it. */
char *small_position_line(const char *position, const char *label);

bool small_has_verb(const char *order, const char *verb);

/* What follows an order's verb ("BID 7", "bid: 7"), or the whole order if it has none. */
char *small_order_text(const char *order, const char *verb);

bool small_is_secret(const char *text);
