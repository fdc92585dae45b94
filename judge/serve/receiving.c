#include "judge/commands/intake.h"
#include "judge/serve/daemon.h"
#include "judge/transport/imap.h"

static void pass_on_replies(Daemon *daemon, GArray *ids)
{
    g_mutex_lock(&daemon->replies_mutex);
    g_array_append_vals(daemon->replies, ids->data, ids->len);
    g_mutex_unlock(&daemon->replies_mutex);
    g_array_set_size(ids, 0);
    bell_ring(&daemon->reply_bell);
    bell_ring(&daemon->clock_bell);
}

/* The log never shows a subject or a text, which may hold a password. */
static bool carry_out(Daemon *daemon, Judge *judge, const Arrival *arrival)
{
    g_autoptr(Inbound) mail = inbound_read(arrival->bytes, arrival->size, judge->config,
                                           arrival->sender, arrival->recipient);
    const char *id = mail->message_id ? mail->message_id : "<>";
    const char *from = mail->from ? mail->from : "nobody";
    g_autoptr(GError) error = NULL;
    if (!intake_mail(judge, mail, &error)) {
        g_warning("put off mail %s from %s: %s", id, from, error->message);
        return false;
    }
    g_message("received %s from %s%s; queued %u", id, from, mail->from_machine ? ", a machine" : "",
              judge->queued->len);
    pass_on_replies(daemon, judge->queued);
    return true;
}

static bool take(const Arrival *arrival, void *data)
{
    Daemon *daemon = data;
    Judge *judge = g_async_queue_pop(daemon->clerks);
    bool taken = !g_atomic_int_get(&daemon->stopping) && carry_out(daemon, judge, arrival);
    /* To the front: the Judge that was used last has the warmest caches. */
    g_async_queue_push_front(daemon->clerks, judge);
    return taken;
}

Receiver daemon_receiver(Daemon *daemon)
{
    return (Receiver){take, daemon};
}

void daemon_listen(Daemon *daemon, Judge *judge G_GNUC_UNUSED)
{
    if (daemon->listener)
        listener_run(daemon->listener, daemon->stop);
}

static void read_once(Daemon *daemon)
{
    g_autoptr(GError) error = NULL;
    g_atomic_int_inc(&daemon->reads_begun);
    bool down = !imap_collect(daemon->config, daemon_receiver(daemon), daemon->stop, &error);
    bool was_down = g_atomic_int_exchange(&daemon->mailbox_down, down);
    if (down && !was_down && !g_atomic_int_get(&daemon->stopping))
        g_warning("cannot read the mailbox, so deadlines wait: %s", error->message);
    if (was_down && !down)
        g_message("the mailbox can be read again");
    g_atomic_int_inc(&daemon->reads_ended);
    bell_ring(&daemon->clock_bell);
}

void daemon_read_mailbox(Daemon *daemon, Judge *judge G_GNUC_UNUSED)
{
    while (daemon->config->imap.url && !g_atomic_int_get(&daemon->stopping)) {
        read_once(daemon);
        bell_wait(&daemon->mailbox_bell, daemon->config->poll_seconds);
    }
}
