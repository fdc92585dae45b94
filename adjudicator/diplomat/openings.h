/* The answer to Daniel Loeb's contest question of 1990. */
#pragma once
#include "adjudicator/diplomacy/position.h"

/* Counts the sets of orders in which every unit has a legal order and no support or convoy is
 * void. In an adjustment phase it counts the ways to make every build and removal that is due.
 * Returns the digits, which the caller frees, or NULL if the board is too large to count. */
char *dip_count_openings(const DipPosition *position);
