#include "judge/play/tick.h"

#include "db/queue.h"
#include "db/upkeep.h"
#include "judge/base/error.h"
#include "judge/play/computer.h"
#include "judge/play/timer.h"
#include "judge/play/transaction.h"
#include "judge/play/wrong_clock.h"
#include "judge/post/mailing.h"

enum {
    GAMES_AT_A_STRETCH = 8, /* then waiting mail gets the lock */
    /* Enough for every computer on the largest board to think and talk; the rest waits a tick. */
    MOST_EVENTS = 1000,
    MOST_MAILINGS = 20, /* events that send mail, apart from the computers' */
    TROUBLE_PAUSE = HOUR,
    CLOCK_SLACK = 5 * MINUTE, /* the time is read before the lock is waited for */
    DOUBT = 7 * DAY,          /* for so long, an outage may yet prove to be a wrong clock */
};

typedef struct {
    int64_t game_id;
    bool more_is_due;
    bool mailed;
} Visit;

static void begin_outage(Judge *judge, void *data)
{
    const Time *since = data;
    if (!db_unread_since(judge->db))
        db_unread_since_set(judge->db, *since ? *since : db_heartbeat(judge->db));
}

static void end_outage(Judge *judge, void *data G_GNUC_UNUSED)
{
    Time since = db_unread_since(judge->db);
    if (since && judge->now - since >= LEAST_LOSS)
        db_outage_add(judge->db, since, judge->now);
    if (since)
        db_heartbeat_set(judge->db, MAX(db_heartbeat(judge->db), judge->now));
    db_unread_since_set(judge->db, 0);
}

/* Nothing is swept for good on the word of a clock that has just leapt. */
static void sweep(Judge *judge)
{
    Time leapt_at = db_outage_began(judge->db, judge->now - DOUBT);
    db_sweep(judge->db, leapt_at ? leapt_at : judge->now);
}

static void beat(Judge *judge, void *data)
{
    bool *waits_for_mailbox = data;
    *waits_for_mailbox = judge->config->imap.url && db_unread_since(judge->db);
    if (*waits_for_mailbox)
        return;
    end_outage(judge, NULL);
    Time last = db_heartbeat(judge->db);
    if (judge->now - last > (Time)judge->config->outage_hours * HOUR)
        db_outage_add(judge->db, last, judge->now);
    if (last - judge->now > CLOCK_SLACK)
        wrong_clock_recover(judge, last);
    else
        db_heartbeat_set(judge->db, MAX(last, judge->now));
    sweep(judge);
}

static void set_aside(Judge *judge, int64_t game_id, const char *problem)
{
    db_game_set_wake(judge->db, game_id, judge->now + TROUBLE_PAUSE);
    letter_to_keeper(judge, problem);
}

static void fire(Judge *judge, void *data)
{
    Visit *visit = data;
    g_autoptr(GError) damage = NULL;
    Game *game = game_try(judge, visit->game_id, &damage);
    guint queued = judge->queued->len;
    bool is_computers = game && computer_next(game);
    Time next = game && timer_fire(game) ? timer_next(game) : 0;
    visit->more_is_due = next && next <= judge->now;
    visit->mailed = !is_computers && judge->queued->len > queued;
    if (damage)
        set_aside(judge, visit->game_id, damage->message);
}

static void stop_runaway(Judge *judge, void *data)
{
    const Visit *visit = data;
    g_autoptr(GameRow) row = db_game(judge->db, visit->game_id);
    g_autofree char *problem = g_strdup_printf(
        "game '%s' mailed its players %d times in one tick, and now rests for an hour",
        row ? row->name : "", MOST_MAILINGS);
    set_aside(judge, visit->game_id, problem);
}

static bool is_stopped(const int *stop)
{
    return stop && g_atomic_int_get(stop);
}

static bool attend(Judge *judge, int64_t game_id, const int *stop, GError **error)
{
    Visit visit = {.game_id = game_id, .more_is_due = true};
    int mailings = 0;
    for (int events = 0; visit.more_is_due && events < MOST_EVENTS && !is_stopped(stop); events++) {
        if (mailings == MOST_MAILINGS)
            return judge_transact(judge, stop_runaway, &visit, error);
        if (!judge_transact(judge, fire, &visit, error))
            return false;
        mailings += visit.mailed;
    }
    return true;
}

bool tick_all(Judge *judge, const int *stop, GError **error)
{
    bool waits_for_mailbox = false;
    if (!judge_transact(judge, beat, &waits_for_mailbox, error))
        return false;
    if (waits_for_mailbox)
        return true;
    g_autoptr(GArray) due = db_games_due(judge->db, judge->now);
    if (!db_check(judge->db, error))
        return false;

    /* One game's failure is reported, but only after the others have had their turn. */
    GError *first = NULL;
    for (guint i = 0; i < due->len; i++) {
        if (i && i % GAMES_AT_A_STRETCH == 0)
            db_give_way();
        attend(judge, g_array_index(due, int64_t, i), stop, first ? NULL : &first);
    }
    if (first)
        g_propagate_error(error, first);
    return !first;
}

bool tick_begin_outage(Judge *judge, Time since, GError **error)
{
    return judge_transact(judge, begin_outage, &since, error);
}

bool tick_end_outage(Judge *judge, GError **error)
{
    return judge_transact(judge, end_outage, NULL, error);
}

Time tick_next_due(Judge *judge)
{
    Time due = db_games_next_wake(judge->db);
    db_check(judge->db, NULL);
    return due;
}
