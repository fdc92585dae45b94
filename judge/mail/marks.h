/* Lines, each marked by who wrote it. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef enum {
    LINE_OWN,
    LINE_QUOTED,      /* begins with ">" */
    LINE_ATTRIBUTION, /* "On Monday, 4 January, France wrote:" */
    LINE_SIGNATURE,   /* "-- ". Later lines keep their own marks, for press may run through it. */
    LINE_FOOTER,      /* "Sent from my iPhone" */
    LINE_CUT,         /* an earlier mail that is not marked with ">", and all that follows */
} LineKind;

typedef struct {
    const char *text; /* valid UTF-8, as written, without its line end */
    LineKind kind;
} MailLine;

typedef struct {
    MailLine *line;
    size_t count;
    char *storage;
} MailLines;

/* Whether it is the sender's own, and not blank. */
bool mail_line_is_written(const MailLine *line);
