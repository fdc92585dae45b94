/* A deadline as an iCalendar file (RFC 5545). */
#pragma once
#include "judge/base/clock.h"

typedef struct {
    const char *uid; /* the same for as long as it is the same deadline */
    int sequence;    /* raised each time that it moves */
    Time stamp;      /* now */
    Time start;
    const char *summary;
    const char *description; /* or NULL */
} CalendarEvent;

/* Escaped, folded, and with CRLF line ends. The caller frees it. */
char *calendar_text(const CalendarEvent *event);
