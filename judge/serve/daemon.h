/* What the threads of `judge serve` share. Each job that can be slow has a thread and a Judge of
 * its own, so none waits for another, except briefly for the write lock. */
#pragma once
#include <gio/gio.h>

#include "judge/game/judge.h"
#include "judge/serve/bell.h"
#include "judge/transport/listener.h"

typedef struct {
    Config *config;
    GCancellable *stop;
    int stopping; /* atomic; the same, for tick_all */

    Listener *listener;  /* or NULL */
    GAsyncQueue *clerks; /* the idle ones of the Judges that carry out incoming mail */

    GMutex replies_mutex;
    GArray *replies; /* outbox ids */

    /* Atomic. IMAP reads are numbered from 1. */
    int reads_begun, reads_ended;
    int mailbox_down;

    Bell reply_bell, outbox_bell, clock_bell, mailbox_bell;
} Daemon;

/* Runs the threads until SIGTERM or SIGINT. Fails if they cannot be started. */
bool daemon_run(Config *config, GError **error);

/* Each carries out incoming mail, from any thread, and logs a failure. `error` may not be NULL. */
bool daemon_carry_out(Daemon *daemon, const Arrival *arrival, GError **error);
Receiver daemon_receiver(Daemon *daemon);

/* After a mail or a request to the site: has what it queued sent, and the clock look again.
 * `data` is the Daemon. */
void daemon_pass_on(Judge *judge, void *data);

/* The threads' jobs. Each returns when the daemon stops; the first uses no Judge. */
void daemon_listen(Daemon *daemon, Judge *judge);
void daemon_read_mailbox(Daemon *daemon, Judge *judge);
void daemon_keep_time(Daemon *daemon, Judge *judge);
void daemon_send_replies(Daemon *daemon, Judge *judge);
void daemon_send_outbox(Daemon *daemon, Judge *judge);

/* Logs a failure of the database, and waits a while before the job tries again. */
void daemon_rest(Daemon *daemon, const char *job, const GError *error);
