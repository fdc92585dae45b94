/* The scoring systems, by name. */
#pragma once
#include <stdbool.h>

/* The numbers are stored: only add. */
typedef enum {
    SCORE_DRAW_SIZE,
    SCORE_SUM_OF_SQUARES,
    SCORE_C_DIPLO,
    SCORE_C_DIPLO_80,
    SCORE_CARNAGE,
    SCORE_TRIBUTE,
    SCORE_OPEN_TRIBUTE,
    SCORE_SYSTEMS,
} ScoreSystem;

#define SCORE_SYSTEM_NAMES                                                                         \
    "draw-size, sum-of-squares, c-diplo, c-diplo-80, carnage, tribute, open-tribute"

/* "sum-of-squares". */
const char *score_system_name(ScoreSystem system);

/* Ignores case, and all but letters and digits: "Sum of Squares" and "cdiplo80" are found. */
bool score_system_find(const char *name, ScoreSystem *system);

/* Whether a system's formula makes sense on a board of this size. */
bool score_system_suits(ScoreSystem system, int powers, int board_centers);
