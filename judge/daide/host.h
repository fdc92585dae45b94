/* One game for DAIDE clients (docs/daide.md). It takes bytes and gives bytes, and knows no sockets.
 * Times are in milliseconds, on any steady clock. */
#pragma once
#include "judge/daide/options.h"

/* Goes on from the record's last position, and adds to the record, which must outlive the host. */
Host *host_new(DipRecord *record, const HostOptions *options, GError **error);
void host_free(Host *host);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Host, host_free)

/* A client lives from host_connect until host_disconnect. */
Client *host_connect(Host *host, int64_t now);
void host_receive(Host *host, Client *client, const guint8 *bytes, size_t size, int64_t now);
void host_disconnect(Host *host, Client *client);

/* What is waiting to be sent. The caller removes what it sends. */
GByteArray *client_output(Client *client);

/* Whether the connection should close once its output has gone. */
bool client_is_dismissed(const Client *client);

/* Does one step of what is due, and returns when to call again if nothing is received sooner. */
int64_t host_tick(Host *host, int64_t now);

/* Dismisses everyone, with the game unfinished. */
void host_stop(Host *host);
bool host_is_over(const Host *host);
