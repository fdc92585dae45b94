/* Computer seats. They see what a person in the seat would, and think outside the write lock. */
#pragma once
#include "judge/game/game.h"

/* A computer seat that has something to think about, or NULL. */
Seat *computer_next(const Game *game);

/* Lets computer_next play. If it fails, the keeper is told and the turn does not wait for it. */
void computer_take_turn(Game *game);

/* What the computer would do in any player's seat, with this memory: a slow step (judge.h), so the
 * judge owns the result. NULL if it could not play. */
const Play *computer_consult(Game *game, const Seat *seat, const char *memory);

/* Gives a computer seat white press from a power to think about. */
void computer_hear(Seat *seat, int from, const char *text);

/* In a small game against the computer, what it remembers of this opponent; otherwise NULL. */
char *computer_memory_of_opponent(const Game *game);
void computer_remember_opponent(const Game *game, const char *memory);
