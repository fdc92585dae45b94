/* Maps for mail. A transaction only says what to draw; it is drawn once, when it is first sent. */
#pragma once
#include "judge/game/game.h"

/* The id, for OutboxRow.picture_id, of the picture of a view; 0 in a game with no board. */
int64_t pictures_order(const Game *game, const View *view);

/* The same for a text that picture_of_record draws. */
int64_t pictures_keep(Judge *judge, int64_t board_id, const char *record);

/* The id of a seat's own region of the picture `whole`, enlarged. It is 0 on a small board, for a
 * seat with no power in play, and for a reader who takes no pictures. */
int64_t pictures_order_close_up(const Game *game, int64_t whole, const Seat *reader);

/* The PNG, drawn and kept if it is new. Call it outside a transaction. A picture that cannot be
 * drawn is logged, and gives NULL: the mail goes without it. */
GBytes *pictures_png(Judge *judge, int64_t id);
