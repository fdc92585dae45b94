/* The few commands that give a mail its parts. Quoted text and press are both found by them, and
 * the two must agree on where press ends. */
#pragma once

typedef enum {
    MARKER_NONE,
    MARKER_SIGNON,
    MARKER_SIGNOFF,
    MARKER_PRESS, /* or another command whose text runs to ENDPRESS; prose can look like one */
    MARKER_ENDPRESS,
} Marker;

/* `line` is as written, in valid UTF-8. */
Marker marker_of(const char *line);
