/* Text files as people save them, and comparing texts. */
#pragma once
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* Reads up to `limit` bytes and one more, so that the caller can tell that there was too much.
 * `name` is for the error. */
GString *text_read_stream(FILE *stream, const char *name, size_t limit, GError **error);

/* The bytes of a file, or of standard input if `path` is NULL or "-"; and decode_text of them. */
GString *text_read_bytes(const char *path, GError **error);
char *text_read_file(const char *path, GError **error);

/* strcmp for sorting an array of strings with qsort or g_ptr_array_sort. */
int text_compare(const void *a, const void *b);

/* Whether a text, in any case, is among `words`, which are in lower case and ended by NULL. */
bool text_is_one_of(const char *text, const char *const *words);
