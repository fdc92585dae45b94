/* Pictures of Diplomacy positions. Every function here may be called from any thread. */
#pragma once
#include "adjudicator/diplomacy/record.h"
#include "adjudicator/diplomacy/seen_turn.h"
#include "judge/report/map/picture_format.h"
#include "judge/template/template.h"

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

/* A position with no orders. `game` may be NULL. */
GBytes *picture_of_position(Templates *templates, const char *game, const DipPosition *position,
                            PictureFormat format, GError **error);

/* A played turn, with the outcomes as they are given. */
GBytes *picture_of_seen_turn(Templates *templates, const DipSeenTurn *turn, PictureFormat format,
                             GError **error);

/* Whether a board has too many provinces to be read whole on a phone. */
bool picture_needs_close_up(const DipVariant *board);

/* A PNG of one power's region, enlarged, from what picture_of_record would draw with no phase. It
 * has no title or legend. Fails with JUDGE_ERROR_DATA, too, if the board has no such power. */
GBytes *picture_close_up(Templates *templates, const char *board_text, const char *record_text,
                         const char *power, GError **error);
