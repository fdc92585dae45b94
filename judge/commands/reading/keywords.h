/* The keywords at the start of a pattern such as "SET [NO] WAIT" or "GET file". A pattern also
 * ends at "|". */
#pragma once
#include <glib.h>
#include <stdbool.h>

typedef struct {
    size_t length; /* of the part of the line that matched; 0 if it did not */
    bool negated;  /* it had the optional NO */
} KeywordMatch;

/* The line in capitals and in one spelling, with every byte where it was. The caller frees it. */
char *keywords_canonical(const char *line);

/* Matches the start of a canonical line, up to the end of a word, or up to one of the choices in a
 * first argument such as "any/white/none". */
KeywordMatch keywords_match(const char *pattern, const char *line);

/* What follows the keywords in a pattern: its arguments. */
const char *keywords_end(const char *pattern);

/* The keywords that are not optional, with `between` between them. The caller frees them. */
char *keywords_required(const char *pattern, const char *between);
