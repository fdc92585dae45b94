/* The client's side of LMTP, for a server that the test has started. */
#pragma once
#include <gio/gio.h>

/* Connects to a loopback port, or else to a unix socket, waiting for the server to come up.
 * Returns once it has been greeted and has said LHLO. */
GSocket *lmtp_connect(int port, const char *path);

/* Sends the text as it is, and returns the next `replies` replies. */
char *lmtp_exchange(GSocket *socket, const char *text, int replies);

/* Delivers a mail with LF line ends and no leading dots, and returns the final reply's code. */
int lmtp_deliver(GSocket *socket, const char *from, const char *to, const char *mail);
