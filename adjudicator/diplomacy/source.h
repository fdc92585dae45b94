/* The lines of a variant file or a record, as people save them. */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *rest;
    int error_code;
    int number;    /* of the current line, from 1 */
    GString *line; /* valid UTF-8, trimmed, with single plain spaces and no comment */
    char key[24];  /* its first word, in lower case and without a colon; cut to fit */
    char *value;   /* the rest of `line` */
    bool marked;   /* it began with "#!", which is not in `line` */
} DipSource;

/* `error_code` is for dip_source_fail. The text must outlive the source. */
DipSource dip_source_open(const char *text, int error_code);
void dip_source_close(DipSource *source);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DipSource, dip_source_close)

/* Moves to the next line that says anything; false at the end. */
bool dip_source_next(DipSource *source);

/* Sets a DIP_ERROR that starts "line N: ", and returns false. */
bool dip_source_fail(const DipSource *source, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Cuts the next item, trimmed and not empty, from the front of a list; NULL if there is none. */
char *dip_take_item(char **list, const char *separators);

/* Cuts "LABEL: rest" in two and returns the trimmed rest; NULL if there is no colon. */
char *dip_cut_label(char *text);

/* Appends a text as valid UTF-8, with single plain spaces, none of them first, and nothing that is
 * invisible. */
void dip_append_tidily(GString *line, const char *at, const char *end);

/* Whether a character is a space of any kind; and whether it shows nothing, as a BOM does. */
bool dip_is_space(gunichar character);
bool dip_is_invisible(gunichar character);
