/* Maps for mail. A transaction only says what to draw; it is drawn once, when it is first sent. */
#pragma once
#include "judge/game/game.h"

/* The id, for OutboxRow.picture_id, of the picture of a record (see picture_of_record). */
int64_t pictures_order(Judge *judge, int64_t board_id, const char *record);

/* The same for a position of a game, with "POWER: ORDER" lines that were played or are pending. */
int64_t pictures_of_turn(const Game *game, const char *position, const char *phase,
                         const char *orders, bool played);

/* The PNG, drawn and kept if it is new. Call it outside a transaction. A picture that cannot be
 * drawn is logged, and gives NULL: the mail goes without it. */
GBytes *pictures_png(Judge *judge, int64_t id);
