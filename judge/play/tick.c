#include "judge/play/tick.h"

#include "db/upkeep.h"
#include "judge/base/error.h"
#include "judge/play/timer.h"
#include "judge/play/transaction.h"
#include "judge/post/mailing.h"

/* Enough for every computer on the largest board to think and talk; the rest waits a tick. */
enum { MOST_EVENTS = 1000, DAMAGE_PAUSE = HOUR };

typedef struct {
    int64_t game_id;
    bool more_is_due;
} Visit;

static void beat(Judge *judge, void *data)
{
    const bool *was_down = data;
    Time last = db_heartbeat(judge->db);
    if (*was_down || judge->now - last > (Time)judge->config->outage_hours * HOUR)
        db_outage_add(judge->db, last, judge->now);
    /* A clock that was set back must not open a gap when it is put right. */
    db_heartbeat_set(judge->db, MAX(last, judge->now));
    db_sweep(judge->db, judge->now);
}

static void fire(Judge *judge, void *data)
{
    Visit *visit = data;
    g_autoptr(GError) damage = NULL;
    Game *game = game_try(judge, visit->game_id, &damage);
    Time next = game && timer_fire(game) ? timer_next(game) : 0;
    visit->more_is_due = next && next <= judge->now;
    if (damage) {
        db_game_set_wake(judge->db, visit->game_id, judge->now + DAMAGE_PAUSE);
        letter_to_keeper(judge, damage->message);
    }
}

static bool is_stopped(const int *stop)
{
    return stop && g_atomic_int_get(stop);
}

static bool attend(Judge *judge, int64_t game_id, const int *stop, GError **error)
{
    Visit visit = {.game_id = game_id, .more_is_due = true};
    for (int events = 0; visit.more_is_due && events < MOST_EVENTS && !is_stopped(stop); events++)
        if (!judge_transact(judge, fire, &visit, error))
            return false;
    return true;
}

bool tick_all(Judge *judge, const int *stop, GError **error)
{
    if (!judge_transact(judge, beat, &(bool){false}, error))
        return false;
    g_autoptr(GArray) due = db_games_due(judge->db, judge->now);
    if (!db_check(judge->db, error))
        return false;

    /* One game's failure is reported, but only after the others have had their turn. */
    GError *first = NULL;
    for (guint i = 0; i < due->len; i++)
        attend(judge, g_array_index(due, int64_t, i), stop, first ? NULL : &first);
    if (first)
        g_propagate_error(error, first);
    return !first;
}

bool tick_end_outage(Judge *judge, GError **error)
{
    return judge_transact(judge, beat, &(bool){true}, error);
}

Time tick_next_due(Judge *judge)
{
    Time due = db_games_next_wake(judge->db);
    db_check(judge->db, NULL);
    return due;
}
