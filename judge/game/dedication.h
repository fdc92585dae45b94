/* Each person's record of getting orders in.
 *
 * Anyone can read a Person's totals, or probe them with a game's limits. So what he does in a game
 * that hides who plays what, or who is late, is withheld from them until its players are named. */
#pragma once
#include "db/conduct.h"
#include "db/person.h"
#include "judge/game/game.h"

/* Enters it for the seat's holder in the current turn, if he exists and the game is rated. */
void dedication_count(const Game *game, const Seat *seat, Conduct conduct);

/* For a game that has just ended: publishes what was withheld, unless its players stay hidden. */
void dedication_publish(const Game *game);

/* Takes back the penalties of one side, or with NO_SIDE of all, from a turn on. A late phase no
 * longer counts at all. Returns how many entries went. */
int dedication_forgive(const Game *game, int side, int from_turn);

/* The record with what is withheld, for the person's own eyes. Never save it. */
Person *dedication_in_full(Db *db, const char *address);

double on_time_ratio(const Person *person);
double disorder_ratio(const Person *person);
