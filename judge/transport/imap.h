/* Reading a mailbox by IMAP. */
#pragma once
#include <gio/gio.h>

#include "judge/base/config.h"
#include "judge/transport/receiver.h"

/* Hears, with the receiver's data, of a mail that could not be fetched or was not taken. */
typedef void (*ImapMissed)(unsigned uid, void *data);

/* Logs in and offers each mail in the folder to the receiver, oldest first. A mail is deleted, or
 * moved, only once it has been taken; any other stays for the next time.
 * False if the mailbox could not be read to its end. `missed` may be NULL. */
bool imap_collect(const Config *config, Receiver receiver, ImapMissed missed, GCancellable *stop,
                  GError **error);

/* Logs in and finds the folders, and changes nothing. */
bool imap_probe(const Config *config, GError **error);
