/* A whole board for a computer to plan on, where units are hidden. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "adjudicator/diplomacy/position.h"

/* Fills what a power's view does not show with likely owners and units, going by the board's start
 * and by chance. An order that is legal in the guess is legal in the view. */
void dip_guess_position(const DipPosition *seen, Rng *rng, DipPosition *guess);
