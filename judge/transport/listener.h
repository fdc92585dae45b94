/* The LMTP server's sockets. Each client has a thread, so a slow one holds up nobody. */
#pragma once
#include <gio/gio.h>

#include "judge/transport/receiver.h"

typedef struct Listener Listener;

/* Listens at HOST:PORT or unix:PATH. `host` is the name that it greets with. The receiver is
 * called from many threads at once. */
Listener *listener_new(const char *place, const char *host, Receiver receiver, GError **error);

/* Serves until `stop` is canceled, and then until each mail in hand has had its answer. */
void listener_run(Listener *listener, GCancellable *stop);

void listener_free(Listener *listener);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Listener, listener_free)

/* Whether a judge is listening at `place`, or else could. `service_folder`, which may be NULL,
 * exists only while the service runs, so a socket may be named in it although it is missing. */
bool listener_probe(const char *place, const char *service_folder, GError **error);
