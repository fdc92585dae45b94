/* The fields of a form or a query. */
#pragma once
#include <glib.h>

/* From names to GStrings of valid UTF-8, with LF line ends. A name that comes several times has its
 * values a line each. NULL if the text is malformed, or has over WEB_FIELDS fields. */
GHashTable *form_read(const char *text, size_t size);
