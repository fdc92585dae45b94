/* What a seat keeps for the computer that plays it. play/computer.h lets it think. */
#pragma once
#include "judge/game/game.h"

/* A computer seat that has something to think about, or NULL. */
Seat *computer_next(const Game *game);

/* Has another of the computer's players ("" for the default) go on in its seat. */
void computer_set_level(Seat *seat, const char *level);

/* Takes the computer, if it is there, out of a seat. Its orders stay on file. */
void computer_leave(Seat *seat);

/* Gives a computer seat white press from a power to think about. */
void computer_hear(Seat *seat, int from, const char *text);

/* The Remarks that it has not read yet. */
GPtrArray *computer_heard(const Seat *seat);

/* If the computer learns its opponents, what it remembers of this opponent; otherwise NULL. */
char *computer_memory_of_opponent(const Game *game);
void computer_remember_opponent(const Game *game, const char *memory);
