/* Reading a mailbox by IMAP. */
#pragma once
#include <gio/gio.h>

#include "judge/base/config.h"
#include "judge/transport/receiver.h"

/* Logs in and offers each mail in the folder to the receiver, oldest first. A mail is deleted, or
 * moved, only once it has been taken; any other stays for the next time.
 * False if the mailbox could not be read to its end. */
bool imap_collect(const Config *config, Receiver receiver, GCancellable *stop, GError **error);

/* Logs in and finds the folders, and changes nothing. */
bool imap_probe(const Config *config, GError **error);
