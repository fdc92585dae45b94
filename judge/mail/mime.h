/* Text that is safe in a header. */
#pragma once
#include "judge/base/gmime.h"

/* Any bytes as one line of UTF-8, of at most `limit` characters and no control characters. */
char *mime_one_line(const char *text, long limit);

/* The last `limit` well-formed "<id@host>" in a header, separated by spaces; or NULL. */
char *mime_last_ids(const char *header, unsigned limit);
