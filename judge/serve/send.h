/* Sending the outbox. Call these outside a transaction.
 *
 * Mail that cannot go is logged and waits for its next try; that is no failure. They fail only if
 * the database does, and lose nothing even then, so `judge filter` must still exit 0. */
#pragma once
#include <gio/gio.h>

#include "db/outbox.h"
#include "judge/game/judge.h"
#include "judge/transport/transport.h"

/* Any field may be NULL, and so may the whole. */
typedef struct {
    void (*on_sent)(const OutboxRow *row, void *data);
    void *data;
    GCancellable *stop;
    Transport *transport; /* in place of the one that judge.conf names */
} SendOptions;

/* Sends the mail in judge->queued, and empties that. Press and notices are left for send_due
 * while results are waiting. */
bool send_queued(Judge *judge, const SendOptions *options, GError **error);

/* Sends all mail that is due, whoever queued it, and empties judge->queued. */
bool send_due(Judge *judge, const SendOptions *options, GError **error);
