#include "judge/play/wrong_clock.h"

#include "db/upkeep.h"
#include "judge/game/deadlines.h"
#include "judge/play/lateness.h"
#include "judge/post/notice.h"

/* The players have been told a later time, so they get a day to learn of this one. */
static bool pull_back(Game *game, Time jump)
{
    const GameRow *row = game->row;
    Time due = row->stage < STAGE_PAST_DEADLINE ? row->deadline : row->grace;
    Time soonest = game->judge->now + MIN(DAY, deadlines_timing(game)->next);
    Time by = MIN(jump, due - soonest);
    if (by > 0)
        deadlines_move(game, -by);
    return by > 0;
}

/* A time that has not come yet stays as long ago as it was before the jump. */
static void set_back(int64_t *time, Time jump, Time now)
{
    if (*time > now)
        *time = MIN(*time - jump, now);
}

static void recover_game(Game *game, Time jump, bool was_ahead)
{
    GameRow *row = game->row;
    Time now = game->judge->now;
    bool timed = row->state == GAME_RUNNING && !game->settings.casual;
    bool changed = timed && was_ahead && row->timed_at > now && pull_back(game, jump);
    if (timed && row->stage >= STAGE_PAST_DEADLINE && row->deadline > now) {
        lateness_excuse(game);
        changed = true;
    }
    if (was_ahead)
        row->nag_at = MIN(row->nag_at, now + DAY);
    set_back(&row->timed_at, jump, now);
    set_back(&row->changed_at, jump, now);
    set_back(&row->lost_from, jump, now);
    if (changed)
        notice_send(game, &(Notice){.name = "clock/wrong-clock", .to = ROLE_ANY, .calendar = true},
                    NULL);
}

void wrong_clock_recover(Judge *judge, Time was)
{
    Time now = judge->now;
    g_message("the clock has gone back %" G_GINT64_FORMAT " minutes since the last tick",
              (was - now) / MINUTE);
    /* It was ahead if it has come back into a gap that it jumped over. Should it be wrong now
     * instead, putting it right makes an outage, which gives the time back. */
    Time gap_began = db_outage_began(judge->db, now);
    bool was_ahead = gap_began && gap_began <= now + HOUR &&
                     was - now > (Time)judge->config->outage_hours * HOUR;
    db_clock_went_back(judge->db, was, now);
    g_autoptr(GArray) ids = db_games_in(judge->db, GAME_RUNNING | GAME_PAUSED);
    for (guint i = 0; i < ids->len; i++) {
        Game *game = game_try(judge, g_array_index(ids, int64_t, i), NULL);
        if (game)
            recover_game(game, was - now, was_ahead);
    }
}
