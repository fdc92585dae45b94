/* Replies have a thread to themselves, so they never wait behind a thousand games' results. */
#include "judge/serve/daemon.h"
#include "judge/serve/send.h"

/* In a rush, replies gather for this long and then share their syncs and their connection. */
enum { GATHER_MS = 200 };

static void log_sent(const OutboxRow *row, void *data G_GNUC_UNUSED)
{
    g_message("sent %s to %s", row->message_id, row->recipient);
}

static void collect_replies(Daemon *daemon, GArray *ids)
{
    g_autoptr(GMutexLocker) lock = g_mutex_locker_new(&daemon->replies_mutex);
    g_array_append_vals(ids, daemon->replies->data, daemon->replies->len);
    g_array_set_size(daemon->replies, 0);
}

void daemon_send_replies(Daemon *daemon, Judge *judge)
{
    const SendOptions options = {.on_sent = log_sent, .stop = daemon->stop};
    while (!g_atomic_int_get(&daemon->stopping)) {
        g_autoptr(GError) error = NULL;
        collect_replies(daemon, judge->queued);
        if (!send_queued(judge, &options, &error))
            daemon_rest(daemon, "send replies", error);
        g_usleep(GATHER_MS * G_TIME_SPAN_MILLISECOND);
        bell_wait(&daemon->reply_bell, HOUR);
    }
}

void daemon_send_outbox(Daemon *daemon, Judge *judge)
{
    const SendOptions options = {.on_sent = log_sent, .stop = daemon->stop};
    while (!g_atomic_int_get(&daemon->stopping)) {
        g_autoptr(GError) error = NULL;
        if (!send_due(judge, &options, &error))
            daemon_rest(daemon, "send mail", error);
        bell_wait(&daemon->outbox_bell, 1);
    }
}
