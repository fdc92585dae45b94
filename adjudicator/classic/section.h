/* One turn's results, or one listing of a position, as a classic judge prints them. */
#pragma once
#include "adjudicator/diplomacy/phase.h"
#include <glib.h>

/* "Label: text", with any lines that continue it. */
typedef struct {
    int number;
    char *label;
    char *text;
} ClassicLine;

typedef enum {
    CLASSIC_RESULTS,
    CLASSIC_ORDERS, /* a player's own orders, or the results of an old judge */
    CLASSIC_LISTING,
} ClassicHeading;

typedef struct {
    int number; /* of the heading's line */
    ClassicHeading heading;
    DipPhase phase;
    char *game;     /* in lower case, or NULL */
    GArray *orders; /* ClassicLine; in a listing, the units */
    GArray *owners; /* ClassicLine: the table of centers that follows, if there is one */
    char *victor;   /* or NULL */
    bool closed;    /* it ends by announcing what comes next, as only results do */
} ClassicTurn;

/* A place among tidy lines. */
typedef struct {
    GStrv lines;
    int at, end;
    int offset; /* the lines of the file that come before lines[0] */
} ClassicCursor;

/* If the cursor is on a heading, reads the section and moves past it. Otherwise gives NULL. */
ClassicTurn *classic_section_read(ClassicCursor *cursor);
void classic_turn_free(ClassicTurn *turn);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassicTurn, classic_turn_free)

/* Whether two reports have the same orders and rulings. */
bool classic_turn_equal(const ClassicTurn *a, const ClassicTurn *b);

/* Whether a line heads press. What follows it is a player's word, and may be a lie. */
bool classic_begins_press(const char *line);
