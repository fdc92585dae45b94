/* What mail programs do to plain text, undone. Lines end in LF. */
#pragma once
#include <stdbool.h>

/* Joins the lines of format=flowed text, and removes its space stuffing (RFC 3676). */
char *plain_unflow(const char *text, bool delete_space);

/* Removes the armor and dash escapes of PGP clear-signing (RFC 4880, 7), if there are any. */
char *plain_unsign(const char *text);

/* Whether the text opens with an encrypted PGP message. */
bool plain_is_encrypted(const char *text);
