/* Who may know what. Every mail that names a player or tells of a seat asks here.
 *
 * `reader` is the seat that the mail goes to, or NULL for the public. Pending orders, votes and
 * private press have no function here: they go to their own seat, or to one that sees_secrets. */
#pragma once
#include "judge/game/seats.h"

#define HIDDEN_ADDRESS "someone@somewhere"

/* Whether the reader is a master who holds no power in the game. */
bool sees_secrets(const Game *game, const Seat *reader);

/* Whether units are hidden from the reader: in fog or blind, until the game ends. */
bool is_in_the_dark(const Game *game, const Seat *reader);

/* Whether the game is QUIET. One with hidden units is, since to be late is to owe orders. */
bool game_is_quiet(const Game *game);

/* Those of some sides that the reader may know things of, such as their counts or what they owe. */
SideSet sides_in_sight(const Game *game, const Seat *reader, SideSet sides);

/* The sides that the reader does not know to be eliminated. */
SideSet seeming_survivors(const Game *game, const Seat *reader);

/* Whether everyone may learn who plays, or played. A tournament's board keeps its secret until its
 * round is over, since its players are on no other board. */
bool players_are_public(Db *db, const GameRow *row, const Settings *settings);

/* Whether the reader may learn who the players are, or were. */
bool may_know_players(const Game *game, const Seat *reader);

/* Whether the reader may learn who holds this seat. */
bool may_know_holder(const Game *game, const Seat *reader, const Seat *seat);

/* Whether the reader may learn that this seat is late, open or has a new player. */
bool may_know_lapses(const Game *game, const Seat *reader, const Seat *seat);

/* Whether he may learn that it has changed hands, which is a secret only while the game is on.
 * For this and the last, a NULL seat stands for any player's. */
bool may_know_changes(const Game *game, const Seat *reader, const Seat *seat);

/* Whether what a seat writes or does may carry its address. Under QUIET no player's does, or a
 * replacement's would stand out. */
bool may_know_author(const Game *game, const Seat *reader, const Seat *seat);

/* Who the reader is to think holds the seat. Under QUIET, one that is empty or has changed hands
 * still seems its earlier player's. The address is NULL if hidden or none; the caller frees it. */
bool seems_a_computer(const Game *game, const Seat *reader, const Seat *seat);
char *seeming_holder(const Game *game, const Seat *reader, const Seat *seat);

/* The seat's address, HIDDEN_ADDRESS, or the words for a computer or for nobody. */
char *shown_address(const Game *game, const Seat *reader, const Seat *seat);

/* A player's status as it looks to others: late, abandoned, in disorder, or else just waiting. */
SeatStatus seeming_status(const Game *game, const Seat *reader, const Seat *seat);

/* Where the reader stands, for a View. It never shows him the others' orders on file. */
Viewpoint viewpoint_of(const Game *game, const Seat *reader);
