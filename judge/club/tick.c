#include "judge/club/tick.h"

#include "db/tournament.h"
#include "judge/club/progress.h"
#include "judge/club/zine/publish.h"
#include "judge/play/transaction.h"
#include "judge/post/mailing.h"

static void follow_a_tournament(Judge *judge, void *data G_GNUC_UNUSED)
{
    int64_t id = db_tournament_due(judge->db);
    Game *game = game_try(judge, id, NULL);
    db_tournament_set_due(judge->db, id, false);
    if (game)
        tournament_follow_results(game);
}

static bool zine_is_due(const Judge *judge, Time now)
{
    Time due = zine_next_due(judge);
    return due && due <= now;
}

/* Asked again under the lock: another tick may have got here first. */
static void publish_if_due(Judge *judge, void *data G_GNUC_UNUSED)
{
    if (zine_is_due(judge, judge->now))
        zine_publish(judge, true);
}

/* One damaged game must not make every tick fail. */
static void put_off_zine(Judge *judge, void *problem)
{
    zine_put_off(judge);
    g_autofree char *words = g_strconcat("the zine is put off for a day: ", (char *)problem, NULL);
    letter_to_keeper(judge, words);
}

static bool tick_zine(Judge *judge, GError **error)
{
    g_autoptr(GError) failure = NULL;
    if (judge_transact(judge, publish_if_due, NULL, &failure))
        return true;
    if (failure->domain != DB_ERROR)
        return judge_transact(judge, put_off_zine, failure->message, error);
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}

bool club_tick(Judge *judge, GError **error)
{
    while (db_tournament_due(judge->db))
        if (!judge_transact(judge, follow_a_tournament, NULL, error))
            return false;
    return zine_is_due(judge, judge->now) ? tick_zine(judge, error) : db_check(judge->db, error);
}

bool club_is_due(Judge *judge, Time now)
{
    return db_tournament_due(judge->db) || zine_is_due(judge, now);
}
