/* Message ids, and the reply tokens that travel in them and in plus-addresses.
 * `judge` is the judge's own address. The caller frees every result. */
#pragma once
#include <glib.h>

#include "judge/base/clock.h"

enum { TOKEN_BYTES = 16, TOKEN_DIGITS = 2 * TOKEN_BYTES };

/* In hex: the time, and 96 random bits. With the time first, new tokens lie together in their
 * index, and a judge that holds many writes no more to disk than one that holds few. */
char *token_new(Time now);

/* A Message-ID that was never used before, with angle brackets. `token` may be NULL. */
char *token_message_id(const char *judge, const char *token);

/* An id to put last in References, where it outlives a server that replaces the Message-ID. */
char *token_reference(const char *judge, const char *token);

/* The id, always the same and never a token's, that roots the thread called `name`. */
char *token_thread_id(const char *judge, const char *name);

/* "judge+TOKEN@host" for Reply-To, or NULL if that would be too long for an address. */
char *token_reply_address(const char *judge, const char *token);

/* The text with "*" for the token in each id. */
char *token_hide(const char *text);

/* The token in the last id that has one, or NULL. `ids` may be NULL. */
char *token_from_ids(const char *ids);

/* The token in the first of the judge's plus-addresses in `header`, which may be NULL; or NULL. */
char *token_from_addresses(const char *judge, const char *header);
