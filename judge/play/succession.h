/* Powers changing hands.
 *
 * A seat gets a new id whenever it does, so nothing kept under the old id (tokens, absences,
 * press, a diary) passes to the next holder. */
#pragma once
#include "judge/game/game.h"

/* Marks a power abandoned or in disorder, unannounced but for the standby list. */
void seat_open(Game *game, Seat *seat, Presence presence);

/* Announces that the holder resigned or was ejected. A started game's power stays as an open
 * seat, with its orders unless he was ejected; any other seat is removed and freed. In a game made
 * by PLAY the computer takes over, or the game ends if he played alone. */
void seat_leave(Game *game, Seat *seat, bool ejected);

/* Gives an open seat to a person and announces it. */
void seat_take_over(Game *game, Seat *seat, const char *address, const char *password);

/* Gives a started game's power to the computer for good, unannounced. */
void seat_give_to_computer(Game *game, Seat *seat, const char *level);

/* An open seat's owner is back: announces it, and closes the seat. */
void seat_reclaim(Game *game, Seat *seat);

/* Records that the seat's holder plays its power from this turn on. */
void seat_begin_tenure(Game *game, Seat *seat);

/* Gives the seat, and the record of who plays it, the same holder's new address. */
void seat_move(Game *game, Seat *seat, const char *address);
