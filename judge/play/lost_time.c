#include "judge/play/lost_time.h"

#include "db/queue.h"
#include "db/upkeep.h"
#include "judge/game/deadlines.h"
#include "judge/game/seats.h"
#include "judge/post/notice.h"

/* After an outage, other people's servers take hours to try their mail again. */
enum { LONGEST_WAKE = 8 * HOUR };

bool lost_time_matters(const Game *game)
{
    return seats_awaited(game) || seats_someone_waits(game);
}

bool lost_time_stall(Game *game)
{
    GameRow *row = game->row;
    row->stalled = db_queue_holds(game->judge->db, row->id);
    return row->stalled;
}

static void announce(Game *game, const char *name)
{
    Notice notice = {.name = name, .to = ROLE_ANY, .calendar = true, .reprieve = true};
    notice_send(game, &notice, "in-grace", FLAG(game->row->stage >= STAGE_PAST_DEADLINE), NULL);
}

/* A few minutes more on a deadline that is days off are not worth a mail to everyone. */
static bool is_worth_a_mail(const Game *game, Time lost)
{
    const GameRow *row = game->row;
    Time due = row->stage < STAGE_PAST_DEADLINE ? row->deadline : row->grace;
    return lost >= HOUR || 20 * lost > due - game->judge->now;
}

void lost_time_give_back(Game *game)
{
    GameRow *row = game->row;
    if (lost_time_stall(game))
        return;
    Time lost = MIN(row->lost_to, game->judge->now) - MAX(row->lost_from, row->timed_at);
    row->lost_from = row->lost_to = 0;
    if (lost < LEAST_LOSS || row->stage == STAGE_PAST_GRACE || !lost_time_matters(game))
        return;
    g_info("game %s: gave back %d minutes lost to late mail", row->name, (int)(lost / MINUTE));
    bool worth_a_mail = is_worth_a_mail(game, lost);
    deadlines_move(game, lost);
    row->timed_at = game->judge->now;
    if (worth_a_mail)
        announce(game, "clock/mail-delayed");
}

static bool make_up_for_outage(Game *game, Time due)
{
    GameRow *row = game->row;
    Outage outage;
    if (!db_outage_near(game->judge->db, due, row->timed_at, LONGEST_WAKE, &outage))
        return false;
    Time lost = due < outage.ended ? outage.ended - MAX(outage.began, row->timed_at) : 0;
    Time wake = MIN(outage.ended - outage.began, LONGEST_WAKE);
    Time whole_phase = deadlines_afresh(game).deadline - row->deadline;
    deadlines_move(game, MAX(MIN(lost, whole_phase), outage.ended + wake - due));
    row->timed_at = MAX(game->judge->now, outage.ended);
    announce(game, "clock/outage");
    return true;
}

bool lost_time_to_outage(Game *game)
{
    const GameRow *row = game->row;
    if (row->stage < STAGE_PAST_DEADLINE)
        return make_up_for_outage(game, row->deadline);
    return (row->stage < STAGE_LAST_DAY &&
            make_up_for_outage(game, deadlines_seats_open_at(game))) ||
           (row->stage < STAGE_PAST_GRACE && make_up_for_outage(game, row->grace));
}
