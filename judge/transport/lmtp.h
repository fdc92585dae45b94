/* The server's side of one LMTP dialogue (RFC 2033): bytes in, replies out, and no sockets. */
#pragma once
#include <glib.h>

#include "judge/transport/receiver.h"

typedef struct Lmtp Lmtp;

/* Adds the greeting to `replies`. */
Lmtp *lmtp_new(const char *host, Receiver receiver, GString *replies);

/* Takes the client's next bytes, cut anywhere, and hands each whole mail to the receiver.
 * False once the dialogue is over. */
bool lmtp_feed(Lmtp *lmtp, const char *bytes, size_t size, GString *replies);

/* How much of an unfinished mail is in memory. */
size_t lmtp_held_bytes(const Lmtp *lmtp);

void lmtp_free(Lmtp *lmtp);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lmtp, lmtp_free)
