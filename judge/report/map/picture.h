/* Pictures of Diplomacy positions. Every function here may be called from any thread. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "adjudicator/diplomacy/seen_turn.h"
#include "judge/template/template.h"

typedef enum {
    PICTURE_PNG,
    PICTURE_SVG,
    PICTURE_PDF,
    PICTURE_BOARD_SVG, /* with no title or legend; board_shape.h says where things lie on it */
} PictureFormat;

/* Draws the one record in `record_text` on the board whose variant file is `board_text`.
 *
 * With no `phase`, that is its last position with the orders that led to it or, if the record ends
 * in a `pending` block, that position with those orders, unadjudicated. With a phase such as
 * "F1901M", it is that phase's orders and what came of them, or the position if it has no orders.
 *
 * The text may also be a seen turn, which has only one picture.
 *
 * Fails with JUDGE_ERROR_DATA if a text is faulty or the game has no such phase. */
GBytes *picture_of_record(Templates *templates, const char *board_text, const char *record_text,
                          const char *phase, PictureFormat format, GError **error);

/* The same for a record that is already read. */
GBytes *picture_of_game(Templates *templates, const DipRecord *record, const char *phase,
                        PictureFormat format, GError **error);

/* A position with no orders. `game` may be NULL. */
GBytes *picture_of_position(Templates *templates, const char *game, const DipPosition *position,
                            PictureFormat format, GError **error);

/* A played turn, with the outcomes as they are given. */
GBytes *picture_of_seen_turn(Templates *templates, const DipSeenTurn *turn, PictureFormat format,
                             GError **error);
