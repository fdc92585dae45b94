/* The map on a page: its pictures, and the shape by which the script makes it tappable. */
#pragma once
#include "judge/web/scenery.h"

typedef enum {
    BOARD_TO_ORDER, /* the position, and the moves that led to it one tap away */
    BOARD_AS_PLAYED /* the turn's moves, if it has been played */
} BoardKind;

/* Sets {{&map}}, filled from these facts and some of its own. */
void board_add(const Visit *visit, const Scenery *scenery, BoardKind kind, Facts *facts);
