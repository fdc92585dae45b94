/* The one place where bytes from outside become text. All code behind it may assume UTF-8. */
#pragma once
#include <stddef.h>

/* Valid UTF-8 with LF line ends, no byte order mark, and no control characters but LF and tab.
 * `label` is the character set that the bytes claim to be in, or NULL. */
char *decode_text(const char *bytes, size_t size, const char *label);
