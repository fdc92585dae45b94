/* Where things lie on a PICTURE_BOARD_SVG, for a page that makes it tappable. */
#pragma once
#include "adjudicator/diplomacy/position.h"
#include "judge/report/map/color.h"
#include "judge/report/map/point.h"

/* All is measured in the picture's pixels, from its top left corner. A unit is about 44 wide. */
typedef struct {
    int width, height;
    char *outlines[DIP_MAX_PROVINCES]; /* SVG path data, for fill-rule="evenodd" */
    Point units[DIP_MAX_SPOTS];     /* the middle of a unit, in each province and on each coast */
    Point dislodged[DIP_MAX_SPOTS]; /* the same for a dislodged unit, which stands aside */
    Color colors[DIP_MAX_POWERS];
} BoardShape;

/* Never fails. Only `dislodged` depends on more of the position than its board, and it holds for a
 * picture of that position alone or with orders on file. */
BoardShape *board_shape_of(const DipPosition *position);
void board_shape_free(BoardShape *shape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BoardShape, board_shape_free)
