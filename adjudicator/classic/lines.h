/* What the readers of the classic judge's files share. */
#pragma once
#include <glib.h>
#include <stdbool.h>

/* The lines of a UTF-8 text, trimmed, with each run of white space made one space. */
GStrv classic_lines(const char *text);

/* Cuts off a comment that begins with '#', and returns the line. */
const char *classic_uncomment(char *line);

/* If the pattern matches, in any case: the whole match, then each group, with "" for one that took
 * no part. Otherwise NULL. */
GStrv classic_match(const char *pattern, const char *text);
bool classic_matches(const char *pattern, const char *text);

/* Sets a DIP_ERROR that starts "line N: ", and returns false. */
bool classic_fault(GError **error, int line, const char *format, ...) G_GNUC_PRINTF(3, 4);
