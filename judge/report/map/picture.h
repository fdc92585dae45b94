/* Pictures of Diplomacy positions. Every function here may be called from any thread. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "judge/template/template.h"

typedef enum { PICTURE_PNG, PICTURE_SVG, PICTURE_PDF } PictureFormat;

/* Draws the one record in `record_text` on the board whose variant file is `board_text`.
 *
 * With no `phase`, that is its last position with the orders that led to it or, if the record ends
 * in a `pending` block, that position with those orders, unadjudicated. With a phase such as
 * "F1901M", it is that phase's orders and what came of them, or the position if it has no orders.
 *
 * Fails with JUDGE_ERROR_DATA if a text is faulty or the game has no such phase. */
GBytes *picture_of_record(Templates *templates, const char *board_text, const char *record_text,
                          const char *phase, PictureFormat format, GError **error);

/* The same for a record that is already read. */
GBytes *picture_of_game(Templates *templates, const DipRecord *record, const char *phase,
                        PictureFormat format, GError **error);
