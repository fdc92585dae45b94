#include "judge/game/deadlines.h"

#include "db/absence.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"

const Timing *deadlines_timing(const Game *game)
{
    return &game->settings.timing[game->turn->number == 1 ? PHASE_MOVE : game->turn->kind];
}

static bool absence_counts(const Game *game, const Seat *seat)
{
    const Settings *settings = &game->settings;
    const Side *side = seat_side(game, seat);
    if (!side)
        return seat->role == ROLE_MASTER;
    /* With nothing to negotiate, a player who owes nothing is not missed. */
    bool only_if_owing =
        (settings->strict_wait || settings->colors == PRESS_NONE) && !game_is_quiet(game);
    return side->alive && (side->owes || !only_if_owing);
}

static GArray *absences_of(const Game *game)
{
    GArray *intervals = g_array_new(FALSE, FALSE, sizeof(Interval));
    for_each_seat (seat, game) {
        if (!seat->address || !absence_counts(game, seat))
            continue;
        g_autoptr(GPtrArray) rows = db_absences(game->judge->db, seat->id, game->judge->now);
        for (guint i = 0; i < rows->len; i++) {
            const AbsenceRow *row = rows->pdata[i];
            Interval interval = {row->begins, row->ends};
            g_array_append_val(intervals, interval);
        }
    }
    return intervals;
}

static Schedule schedule_from(const Game *game, Time now, Timing timing, Schedule previous)
{
    g_autoptr(GTimeZone) zone = game_zone(game);
    g_autoptr(GArray) absences = absences_of(game);
    PhaseStart start = {.now = now,
                        .zone = zone,
                        .timing = timing,
                        .first_phase = game->turn->number == 1,
                        .no_press = game->settings.colors == PRESS_NONE,
                        .strict_grace = game->settings.strict_grace,
                        .previous = previous,
                        .absences = (const Interval *)(void *)absences->data,
                        .absence_count = absences->len};
    return schedule_phase(&start);
}

void deadlines_begin_phase(Game *game)
{
    Schedule previous = {.deadline = game->row->deadline, .grace = game->row->grace};
    game->row->changed_at = game->judge->now;
    deadlines_set(game, schedule_from(game, game->judge->now, *deadlines_timing(game), previous));
}

Schedule deadlines_afresh(const Game *game)
{
    return schedule_from(game, game->judge->now, *deadlines_timing(game), (Schedule){0});
}

void deadlines_start_over(Game *game)
{
    deadlines_set(game, deadlines_afresh(game));
}

/* From `deadline` on, the first time on an open day and in nobody's absence, and its grace. */
static Schedule first_open_time(const Game *game, Time deadline)
{
    Timing timing = *deadlines_timing(game);
    timing.next = 0;
    timing.clock = ANY_CLOCK;
    return schedule_from(game, deadline, timing, (Schedule){0});
}

void deadlines_move(Game *game, Time by)
{
    GameRow *row = game->row;
    by += by > 0 ? (MINUTE - by % MINUTE) % MINUTE : 0;
    row->deadline += by;
    row->grace += by;
    row->earliest += by;
    row->nag_at += row->nag_at ? by : 0;
    row->revision++;
    if (row->stage >= STAGE_PAST_DEADLINE)
        return;
    if (ABS(by) >= DAY) {
        Schedule open = first_open_time(game, row->deadline);
        row->grace += open.deadline - row->deadline;
        row->grace = by > 0 ? MAX(row->grace, open.grace) : row->grace;
        row->deadline = open.deadline;
    }
    if (row->deadline - REMINDER_LEAD > game->judge->now + MINUTE)
        row->stage = STAGE_OPEN;
}

Time deadlines_seats_open_at(const Game *game)
{
    const GameRow *row = game->row;
    Time half_way = row->deadline + (row->grace - row->deadline) / 2;
    return game->settings.nmr ? MAX(row->grace - DAY, half_way) : row->grace;
}

void deadlines_set(Game *game, Schedule schedule)
{
    GameRow *row = game->row;
    row->deadline = schedule.deadline;
    row->grace = schedule.grace;
    row->earliest = schedule.earliest;
    row->revision++;
    row->timed_at = game->judge->now;
    row->lost_from = row->lost_to = 0;
    row->stalled = false;
    /* A reminder on the heels of the news of a deadline would only be noise. */
    row->stage = row->deadline - REMINDER_LEAD > game->judge->now ? STAGE_OPEN : STAGE_REMINDED;
    if (row->state != GAME_PAUSED)
        deadlines_restart_nags(game, 0);
    for_each_seat (seat, game)
        seat->late = false;
}

void deadlines_restart_nags(Game *game, Time first)
{
    game->row->nag_at = first;
    game->row->nags = 0;
}

void deadlines_pause(Game *game)
{
    game->row->state = GAME_PAUSED;
    deadlines_restart_nags(game, game->judge->now + PAUSE_NAG);
}

void deadlines_resume(Game *game)
{
    game->row->state = GAME_RUNNING;
    deadlines_start_over(game);
}
