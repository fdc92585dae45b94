#include "judge/commands/intake.h"
#include "judge/serve/daemon.h"

void daemon_pass_on(Judge *judge, void *data)
{
    Daemon *daemon = data;
    GArray *ids = judge->queued;
    g_mutex_lock(&daemon->replies_mutex);
    g_array_append_vals(daemon->replies, ids->data, ids->len);
    g_mutex_unlock(&daemon->replies_mutex);
    g_array_set_size(ids, 0);
    bell_ring(&daemon->reply_bell);
    bell_ring(&daemon->clock_bell);
}

/* The log never shows a subject or a text, which may hold a password. */
static bool carry_out(Daemon *daemon, Judge *judge, const Arrival *arrival, GError **error)
{
    g_autoptr(Inbound) mail = inbound_read(arrival->bytes, arrival->size, judge->config,
                                           arrival->sender, arrival->recipient);
    const char *id = mail->message_id ? mail->message_id : "<>";
    const char *from = mail->from ? mail->from : "nobody";
    if (!intake_mail(judge, mail, error)) {
        g_warning("put off mail %s from %s: %s", id, from, (*error)->message);
        return false;
    }
    g_message("received %s from %s%s; queued %u", id, from, mail->from_machine ? ", a machine" : "",
              judge->queued->len);
    daemon_pass_on(judge, daemon);
    return true;
}

bool daemon_carry_out(Daemon *daemon, const Arrival *arrival, GError **error)
{
    Judge *judge = g_async_queue_pop(daemon->clerks);
    bool taken = !g_atomic_int_get(&daemon->stopping) && carry_out(daemon, judge, arrival, error);
    /* To the front: the Judge that was used last has the warmest caches. */
    g_async_queue_push_front(daemon->clerks, judge);
    return taken;
}

static bool take(const Arrival *arrival, void *daemon)
{
    g_autoptr(GError) error = NULL;
    return daemon_carry_out(daemon, arrival, &error);
}

Receiver daemon_receiver(Daemon *daemon)
{
    return (Receiver){.take = take, .data = daemon};
}

void daemon_listen(Daemon *daemon, Judge *judge G_GNUC_UNUSED)
{
    if (daemon->listener)
        listener_run(daemon->listener, daemon->stop);
}
