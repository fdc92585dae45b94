/* Ticks when something is due. The database is asked every second, because `judge filter` may have
 * changed what that is. */
#include "judge/club/tick.h"
#include "judge/play/tick.h"
#include "judge/serve/daemon.h"

/* Even an idle judge ticks this often, to show that it was up. */
enum { HEARTBEAT = 10 * MINUTE };

/* Orders that reached the mailbox before a deadline must count, so it is read before each tick.
 * While it is down the reader keeps its own pace, and does not hammer the server. */
static bool read_mailbox_first(Daemon *daemon)
{
    if (!daemon->config->imap.url)
        return true;
    if (g_atomic_int_get(&daemon->mailbox_down))
        return false;
    int wanted = g_atomic_int_get(&daemon->reads_begun) + 1;
    bell_ring(&daemon->mailbox_bell);
    while (g_atomic_int_get(&daemon->reads_ended) < wanted && !g_atomic_int_get(&daemon->stopping))
        bell_wait(&daemon->clock_bell, 1);
    return !g_atomic_int_get(&daemon->mailbox_down) && !g_atomic_int_get(&daemon->stopping);
}

typedef struct {
    Time last_tick;
    Time looked_at;
    Time offset; /* of the wall clock from one that is never set, at that look */
} Timekeeper;

/* The clock was set forward, or the machine slept: the players never had that time. */
static bool note_any_leap(Judge *judge, Timekeeper *keeper, Time now, GError **error)
{
    Time offset = now - g_get_monotonic_time() / G_USEC_PER_SEC;
    bool leapt = keeper->looked_at && offset - keeper->offset > MINUTE;
    if (leapt && !tick_begin_outage(judge, keeper->looked_at, error))
        return false;
    *keeper = (Timekeeper){leapt ? 0 : keeper->last_tick, now, offset};
    return true;
}

static bool tick_if_due(Daemon *daemon, Judge *judge, Timekeeper *keeper, GError **error)
{
    Time now = clock_now();
    Time due = tick_next_due(judge);
    due = club_is_due(judge, now) ? now : due;
    if (!note_any_leap(judge, keeper, now, error))
        return false;
    if (((!due || due > now) && ABS(now - keeper->last_tick) < HEARTBEAT) ||
        !read_mailbox_first(daemon))
        return true;
    keeper->last_tick = now;
    bool done = tick_all(judge, &daemon->stopping, error);
    done &= club_tick(judge, done ? error : NULL);
    if (judge->queued->len)
        g_message("ticked; queued %u", judge->queued->len);
    g_array_set_size(judge->queued, 0);
    bell_ring(&daemon->outbox_bell);
    return done;
}

void daemon_keep_time(Daemon *daemon, Judge *judge)
{
    Timekeeper keeper = {0};
    while (!g_atomic_int_get(&daemon->stopping)) {
        g_autoptr(GError) error = NULL;
        if (!tick_if_due(daemon, judge, &keeper, &error))
            daemon_rest(daemon, "tick", error);
        bell_wait(&daemon->clock_bell, 1);
    }
}
