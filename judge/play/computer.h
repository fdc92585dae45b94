/* Computer seats. They see what a person in the seat would, and think outside the write lock. */
#pragma once
#include "judge/game/computer_seat.h"

/* Lets computer_next play. If it fails, the keeper is told and the turn does not wait for it. */
void computer_take_turn(Game *game);

/* The orders that the computer would give in a person's seat, one a line: a slow step (judge.h), so
 * the judge owns them. NULL if it could not play. */
const char *computer_advise(Game *game, const Seat *seat);
