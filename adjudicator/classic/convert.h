/* A classic board as one of our variant files. */
#pragma once
#include "adjudicator/classic/board.h"

/* What the classic files do not say. */
typedef struct {
    const char *name;
    const char *powers[128]; /* by letter: "Austria" or "Austria: Austrian"; NULL for the letter */
    int centers_to_win;      /* or 0 for a majority */
    DipBuildRule builds;
    ClassicOneWay one_way; /* for classic_mend_one_way */
    bool duality;          /* land that the map marks with "w" can convoy */
} ClassicChoices;

typedef enum { CLASSIC_MAP, CLASSIC_SEED, CLASSIC_CHOICES } ClassicSource;

/* The text of a sound variant file, for a board whose seed has been read. On a fault, *blamed says
 * where it lies; one in a file starts with "line N: " for that file. */
char *classic_convert(const ClassicBoard *board, const ClassicChoices *choices,
                      ClassicSource *blamed, GError **error);
