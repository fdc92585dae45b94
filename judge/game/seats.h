/* Seats: what state each is in, and what its holder has on file. */
#pragma once
#include "judge/game/game.h"

typedef enum {
    SEAT_WAITING,
    SEAT_READY,
    SEAT_LATE,
    SEAT_ABANDONED,
    SEAT_DISORDER,
    SEAT_ELIMINATED,
} SeatStatus;

/* For a player's seat. The word is the one in `judge status`. */
SeatStatus seat_status(const Game *game, const Seat *seat);
const char *seat_status_word(SeatStatus status);

/* The seat's power, once powers are dealt; else NULL. */
const Side *seat_side(const Game *game, const Seat *seat);

/* "France", "Master", "Observer" or, before the deal, "Player". The caller frees it. */
char *seat_title(const Game *game, const Seat *seat);

/* The letter that signs on to it: a power's, M, O or ?. */
char seat_letter(const Game *game, const Seat *seat);

/* Whether someone else may take it over. */
bool seat_is_open(const Game *game, const Seat *seat);
SideSet seats_open(const Game *game);

/* Whether the turn is waiting for this seat's orders. */
bool seat_is_awaited(const Game *game, const Seat *seat);
SideSet seats_awaited(const Game *game);

/* Whether WAIT, or a refused order, keeps the turn from running before its deadline. */
bool seats_someone_waits(const Game *game);

/* The player's seat held under any address of the person who has this one, or NULL. */
Seat *seat_of_person(const Game *game, const char *address);

/* Adds a seat, unannounced, and registers its holder. `address` and `password`, a hash, may be
 * NULL. */
Seat *seat_add(Game *game, Role role, const char *address, const char *password);

/* Sets a new hash or address, and ends the seat's reply tokens and codes. */
void seat_set_password(Game *game, Seat *seat, const char *password);
void seat_set_address(Game *game, Seat *seat, const char *address);

/* Takes the orders that game->turn has for the seat as its orders on file. */
void seat_store_orders(Game *game, Seat *seat);

/* Whether it may SET WAIT in this phase; and setting it. */
bool seat_may_wait(const Game *game, const Seat *seat);
void seat_set_wait(Game *game, Seat *seat, bool wait);

/* The flag holds the turn as WAIT does. */
void seat_set_error_flag(Game *game, Seat *seat, bool flagged);
