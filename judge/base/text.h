/* Text files as people save them. */
#pragma once
#include <glib.h>
#include <stdio.h>

/* Valid UTF-8 with LF line ends and no BOM, from UTF-8, UTF-16 or windows-1252. */
char *text_from_bytes(const char *bytes, size_t size);

/* Reads up to `limit` bytes and one more, so that the caller can tell that there was too much.
 * `name` is for the error. */
GString *text_read_stream(FILE *stream, const char *name, size_t limit, GError **error);

/* text_from_bytes of a file, or of standard input if `path` is NULL or "-". */
char *text_read_file(const char *path, GError **error);
