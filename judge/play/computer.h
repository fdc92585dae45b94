/* Computer seats. They see what a person in the seat would, and think outside the write lock. */
#pragma once
#include "judge/game/game.h"

/* A computer seat that has something to think about, or NULL. */
Seat *computer_next(const Game *game);

/* Lets computer_next play. If it fails, the keeper is told and the turn does not wait for it. */
void computer_take_turn(Game *game);

/* The orders that the computer would give in a person's seat, one a line: a slow step (judge.h), so
 * the judge owns them. NULL if it could not play. */
const char *computer_advise(Game *game, const Seat *seat);

/* Has another of the computer's players ("" for the default) go on in its seat. */
void computer_set_level(Seat *seat, const char *level);

/* Takes the computer, if it is there, out of a seat. Its orders stay on file. */
void computer_leave(Seat *seat);

/* Gives a computer seat white press from a power to think about. */
void computer_hear(Seat *seat, int from, const char *text);

/* In a small game against the computer, what it remembers of this opponent; otherwise NULL. */
char *computer_memory_of_opponent(const Game *game);
void computer_remember_opponent(const Game *game, const char *memory);
