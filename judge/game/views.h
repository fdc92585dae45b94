/* The one way to a game's board, orders and results: as one reader sees them.
 *
 * `reader` is a seat, or NULL for the public. */
#pragma once
#include "judge/game/game.h"

/* The turn being played, with the reader's own orders on file. */
View *view_now(const Game *game, const Seat *reader);

/* Any turn of the game, played or not. NULL if it is damaged, which fails the transaction. */
View *view_of_turn(const Game *game, const TurnRow *row, const Seat *reader);
View *view_from(const Game *game, const TurnRow *row, Viewpoint viewpoint);

/* The game's HistoryEntries, with each report as the reader's side saw it. */
GPtrArray *view_history(const Game *game, const Seat *reader);

/* Where units are hidden, keeps each side's copy of a report in the history, and a whole one. */
typedef void (*ReportWriter)(const Game *game, Viewpoint reader, const void *data, Page *page);
void view_keep_copies(const Game *game, int64_t entry_id, ReportWriter write, const void *data);

/* Adds to a page the position, or a player's orders on file, as he sees them now. */
void view_add_position(const Game *game, const Seat *reader, Page *page);
void view_add_orders(const Game *game, const Seat *player, Page *page);

/* Warns a player of orders that would break his deals with computers: `orders`, one a line, or if
 * that is NULL those on file. view_add_orders does this too. */
void view_add_breaches(const Game *game, const Seat *player, const char *orders, Page *page);
