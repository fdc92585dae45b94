/* The sockets around a host. */
#pragma once
#include "judge/daide/host.h"

#include <gio/gio.h>

/* Listens on "HOST:PORT", where port 0 means any that is free. */
GSocket *server_listen(const char *where, GError **error);

/* The "HOST:PORT" in use. The caller frees it. */
char *server_address(GSocket *listener);

/* Serves until the game ends. SIGINT or SIGTERM stops it early. Calls `ready` once, as soon as
 * those signals are safe to send. */
void server_run(GSocket *listener, Host *host, void (*ready)(GSocket *listener));
