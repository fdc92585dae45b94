#include "judge/play/timer.h"

#include "judge/base/limits.h"
#include "judge/game/deadlines.h"
#include "judge/game/seats.h"
#include "judge/play/computer.h"
#include "judge/play/ending.h"
#include "judge/play/lateness.h"
#include "judge/play/lost_time.h"
#include "judge/play/roll_call.h"
#include "judge/play/start.h"
#include "judge/play/turns.h"
#include "judge/post/notice.h"

enum { MOST_NAGS = 10, VACANCY_NAG = 2 * DAY, LONG_AGO = 1 };

typedef struct {
    Time at; /* 0 for never */
    void (*act)(Game *game);
} Event;

/* The next one keeps in step with `due`, when this one should have gone: a tardy tick must not make
 * every later notice tardy too. */
static void count_nag(Game *game, Time due, Time interval)
{
    Time now = game->judge->now;
    game->row->nag_at = now + interval - (now - due) % interval;
    game->row->nags++;
}

Time timer_turn_due(const Game *game)
{
    const GameRow *row = game->row;
    if (seats_awaited(game))
        return 0;
    Time due = MAX(row->changed_at + deadlines_timing(game)->delay, row->earliest);
    if (seats_someone_waits(game))
        due = MAX(due, row->deadline);
    return row->stage < STAGE_PAST_DEADLINE ? MIN(due, row->deadline) : due;
}

static void remind_of_pause(Game *game)
{
    count_nag(game, game->row->nag_at, PAUSE_NAG);
    notice_send(game, &(Notice){.name = "clock/still-paused", .to = ROLE_ANY, .kind = MAIL_NEWS},
                NULL);
}

static void remind_to_process(Game *game)
{
    count_nag(game, MAX(game->row->nag_at, timer_turn_due(game)), DAY);
    notice_send(game, &(Notice){.name = "clock/process", .to = ROLE_MASTER, .kind = MAIL_PROMPT},
                NULL);
}

static void remind(Game *game)
{
    game->row->stage = STAGE_REMINDED;
    if (game->judge->now < game->row->deadline)
        lateness_remind(game);
}

static void pass_deadline(Game *game)
{
    game->row->stage = STAGE_PAST_DEADLINE;
    deadlines_restart_nags(game, 0);
    count_nag(game, game->row->deadline, DAY);
    lateness_announce(game);
}

static void nag_the_late(Game *game)
{
    count_nag(game, game->row->nag_at, DAY);
    lateness_nag(game);
}

static void begin_last_day(Game *game)
{
    game->row->stage = STAGE_LAST_DAY;
    lateness_abandon(game);
}

static void end_grace(Game *game)
{
    deadlines_restart_nags(game, 0);
    /* A seat that was already open was called for at the deadline. */
    game->row->nags = (seats_open(game) & seats_awaited(game)) != 0;
    lateness_end_grace(game);
    game->row->stage = STAGE_PAST_GRACE;
    game_count_votes(game); /* a power in disorder no longer blocks a draw */
    if (game->row->state == GAME_OVER)
        return;
    if (seats_awaited(game))
        count_nag(game, game->row->grace, VACANCY_NAG);
    else if (game->settings.nmr && !game->settings.manual_process)
        turn_run(game);
}

static void nag_for_replacements(Game *game)
{
    count_nag(game, MAX(game->row->nag_at, game->row->grace), VACANCY_NAG);
    lateness_call_for_replacements(game);
}

static void give_more_time(Game *game)
{
    deadlines_start_over(game);
    notice_send(game, &(Notice){.name = "clock/more-time", .to = ROLE_ANY, .calendar = true}, NULL);
}

static Event nag(const Game *game, Time not_before, void (*act)(Game *game))
{
    return (Event){game->row->nags < MOST_NAGS ? MAX(game->row->nag_at, not_before) : 0, act};
}

/* A stage that is already due makes the notice before it pointless. */
static Event stage_or_nag(const Game *game, Event stage)
{
    Event notice = nag(game, 0, nag_the_late);
    return notice.at && notice.at < stage.at && game->judge->now < stage.at ? notice : stage;
}

static Event event_with_orders_missing(const Game *game)
{
    const GameRow *row = game->row;
    bool nmr = game->settings.nmr;
    if (row->stage == STAGE_OPEN)
        return (Event){row->deadline - REMINDER_LEAD, remind};
    if (row->stage == STAGE_REMINDED)
        return (Event){row->deadline, pass_deadline};
    if (row->stage == STAGE_PAST_DEADLINE && nmr)
        return stage_or_nag(game, (Event){deadlines_seats_open_at(game), begin_last_day});
    if (row->stage != STAGE_PAST_GRACE)
        return stage_or_nag(game, (Event){row->grace, end_grace});
    /* Only someone who came after grace ended is missing, and he has had no deadline. */
    if (!(seats_open(game) & seats_awaited(game)))
        return (Event){row->grace, give_more_time};
    /* The master may have set NMR since grace ended. */
    return nmr ? (Event){row->grace, end_grace} : nag(game, row->grace, nag_for_replacements);
}

static Event event_while_forming(const Game *game)
{
    Time last_seen = game->row->created_at;
    for_each_seat (seat, game)
        last_seen = MAX(last_seen, seat->seen_at);
    if (roll_call_due(game) || !game->settings.casual)
        return (Event){roll_call_due(game), roll_call_end};
    return (Event){MAX(last_seen, game->row->changed_at) + LIMIT_IDLE_DAYS * DAY, game_expire};
}

static Event next_event(const Game *game)
{
    if (game->row->state == GAME_FORMING)
        return event_while_forming(game);
    if (!(game->row->state & (GAME_RUNNING | GAME_PAUSED)))
        return (Event){0};
    if (computer_next(game))
        return (Event){LONG_AGO, computer_take_turn};
    if (game->row->process_asked)
        return (Event){LONG_AGO, turn_run};
    if (game->row->state == GAME_PAUSED)
        return nag(game, 0, remind_of_pause);
    if (game->row->stalled && lost_time_matters(game))
        return (Event){0};
    if (game->row->lost_to && !game->row->stalled)
        return (Event){LONG_AGO, lost_time_give_back};
    Time due = timer_turn_due(game);
    if (!due && game->settings.casual)
        return (Event){game->row->changed_at + LIMIT_IDLE_DAYS * DAY, game_expire};
    if (!due)
        return event_with_orders_missing(game);
    return game->settings.manual_process ? nag(game, due, remind_to_process)
                                         : (Event){due, turn_run};
}

Time timer_next(const Game *game)
{
    return next_event(game).at;
}

/* What the computers do and the master asks for needs nobody's time. */
static bool must_wait(Game *game, Event event)
{
    if (event.at == LONG_AGO || game->row->state != GAME_RUNNING || game->settings.casual)
        return false;
    return (lost_time_matters(game) && lost_time_stall(game)) || lost_time_to_outage(game);
}

bool timer_fire(Game *game)
{
    Event event = next_event(game);
    if (!event.at || event.at > game->judge->now)
        return false;
    if (!must_wait(game, event))
        event.act(game);
    return true;
}

void timer_settle(Game *game)
{
    if (game->row->state == GAME_FORMING && game_is_full(game) && !game->settings.manual_start &&
        !roll_call_holds(game))
        game_start(game);
    if (game->row->state & (GAME_RUNNING | GAME_PAUSED))
        game_count_votes(game);

    /* Past the deadline it is left to a tick, which knows about outages. */
    Event event = next_event(game);
    Time now = game->judge->now;
    if (event.act == turn_run && event.at <= now && deadlines_timing(game)->delay == 0 &&
        (now < game->row->deadline || game->settings.casual || game->rules->runs_at_once))
        turn_run(game);
}
