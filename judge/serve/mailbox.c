/* Reads the IMAP mailbox, and keeps the judge's clock from running while mail is left unread. */
#include "db/tally.h"
#include "db/upkeep.h"
#include "judge/base/error.h"
#include "judge/play/tick.h"
#include "judge/play/transaction.h"
#include "judge/post/mailing.h"
#include "judge/serve/daemon.h"
#include "judge/transport/imap.h"

enum {
    TRIES = 3,           /* in a row, before the mailbox counts as down */
    RETRY_SECONDS = 30,  /* then, at most */
    PATIENCE = 6 * HOUR, /* with one mail that cannot be read, which may be someone's orders */
    MEMORY = 365 * DAY,
};

typedef struct {
    Daemon *daemon;
    Judge *judge;
    Time read_at;    /* when the last whole read began, or 0 */
    bool for_damage; /* the last mail was put off only because its game is damaged */
    unsigned missed; /* the UID of a mail that is left unread and still waited for, or 0 */
} Reader;

typedef struct {
    unsigned uid;
    bool waited_for;
} Miss;

static bool take(const Arrival *arrival, void *data)
{
    Reader *reader = data;
    g_autoptr(GError) error = NULL;
    bool taken = daemon_carry_out(reader->daemon, arrival, &error);
    reader->for_damage = g_error_matches(error, JUDGE_ERROR, JUDGE_ERROR_DATA);
    return taken;
}

static void weigh_miss(Judge *judge, void *data)
{
    Miss *miss = data;
    g_autofree char *key = g_strdup_printf("unread %u", miss->uid);
    if (!db_tally(judge->db, key, judge->now))
        db_tally_add(judge->db, key, judge->now, MEMORY);
    Time first_missed = db_tally_lapse(judge->db, key, judge->now) - MEMORY;
    miss->waited_for = judge->now - first_missed < PATIENCE;
    g_autofree char *problem = g_strdup_printf(
        "mail %u in the mailbox cannot be read, and deadlines no longer wait for it", miss->uid);
    if (!miss->waited_for)
        letter_to_keeper(judge, problem);
}

/* A damaged game's clock stands anyway, and its mail must not stop the others'. */
static void note_miss(unsigned uid, void *data)
{
    Reader *reader = data;
    Miss miss = {.uid = uid, .waited_for = !reader->for_damage};
    if (miss.waited_for)
        judge_transact(reader->judge, weigh_miss, &miss, NULL);
    if (miss.waited_for)
        reader->missed = uid;
    reader->for_damage = false;
    g_array_set_size(reader->judge->queued, 0);
}

static bool read_all(Reader *reader, GError **error)
{
    const Daemon *daemon = reader->daemon;
    Time began = clock_now();
    reader->missed = 0;
    if (!imap_collect(daemon->config, (Receiver){take, reader}, note_miss, daemon->stop, error))
        return false;
    if (reader->missed)
        return fail(error, JUDGE_ERROR_TEMPORARY, "mail %u is left unread", reader->missed);
    reader->read_at = began;
    return true;
}

static bool read_with_retries(Reader *reader, GError **error)
{
    for (int tries = 1; tries < TRIES; tries++) {
        if (read_all(reader, NULL))
            return true;
        bell_wait(&reader->daemon->mailbox_bell,
                  g_atomic_int_get(&reader->daemon->stopping) ? 0 : 1);
    }
    return read_all(reader, error);
}

/* The outage is kept in the database, so that it outlasts a restart and holds `judge tick` too. */
static bool record(const Reader *reader, bool whole, GError **error)
{
    Judge *judge = reader->judge;
    bool recorded = db_unread_since(judge->db) != 0;
    if (whole && recorded)
        return tick_end_outage(judge, error);
    if (!whole && !recorded)
        return tick_begin_outage(judge, reader->read_at, error);
    return db_check(judge->db, error);
}

static bool read_once(Reader *reader)
{
    Daemon *daemon = reader->daemon;
    g_autoptr(GError) error = NULL;
    g_atomic_int_inc(&daemon->reads_begun);
    bool was_down = g_atomic_int_get(&daemon->mailbox_down);
    bool whole = was_down ? read_all(reader, &error) : read_with_retries(reader, &error);
    if (g_atomic_int_get(&daemon->stopping))
        return false;
    whole = record(reader, whole, whole ? &error : NULL) && whole;
    g_atomic_int_set(&daemon->mailbox_down, !whole);
    if (!whole && !was_down)
        g_warning("cannot read the mailbox, so deadlines wait: %s", error->message);
    if (whole && was_down)
        g_message("the mailbox can be read again");
    g_atomic_int_inc(&daemon->reads_ended);
    bell_ring(&daemon->clock_bell);
    return whole;
}

void daemon_read_mailbox(Daemon *daemon, Judge *judge)
{
    Reader reader = {.daemon = daemon, .judge = judge};
    int pause = daemon->config->poll_seconds;
    while (daemon->config->imap.url && !g_atomic_int_get(&daemon->stopping)) {
        bool whole = read_once(&reader);
        if (!g_atomic_int_get(&daemon->stopping))
            bell_wait(&daemon->mailbox_bell, whole ? pause : MIN(pause, RETRY_SECONDS));
    }
}
