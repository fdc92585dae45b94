#include "judge/club/tick.h"

#include "db/tournament.h"
#include "judge/club/progress.h"
#include "judge/club/zine/publish.h"
#include "judge/play/transaction.h"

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

bool club_tick(Judge *judge, GError **error)
{
    while (db_tournament_due(judge->db))
        if (!judge_transact(judge, follow_a_tournament, NULL, error))
            return false;
    return zine_is_due(judge, judge->now) ? judge_transact(judge, publish_if_due, NULL, error)
                                          : db_check(judge->db, error);
}

bool club_is_due(Judge *judge, Time now)
{
    return db_tournament_due(judge->db) || zine_is_due(judge, now);
}
