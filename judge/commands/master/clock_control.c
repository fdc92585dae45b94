/* Moving the current phase's deadline, and stopping and starting the clock. */
#include "judge/commands/master/settings.h"
#include "judge/game/deadlines.h"
#include "judge/play/ending.h"
#include "judge/play/turns.h"

enum { USUAL_MINUTE = 23 * 60 + 30 };

/* Reads a date, or refuses the line with `too_early` if it is before `floor`. */
static bool read_time(Request *request, const char *text, Time floor, const char *too_early,
                      Time *time)
{
    int clock = deadlines_timing(request->game)->clock;
    if (!request_read_date(request, request->game, text, clock == ANY_CLOCK ? USUAL_MINUTE : clock,
                           false, time))
        return false;
    if (*time >= floor)
        return true;
    g_autofree char *date = request_date(request, request->game, *time);
    g_autofree char *limit = request_date(request, request->game, floor);
    request_refuse(request, too_early, "date", date, "limit", limit, NULL);
    return false;
}

static void announce_times(Request *request, const char *name)
{
    announce_act(request, (Notice){.name = name, .calendar = true});
    if (request->game->row->state == GAME_PAUSED)
        request_say(request, "timing/but-paused", NULL);
}

static void move_deadline(Game *game, Time deadline, Time earliest)
{
    g_autoptr(GTimeZone) zone = game_zone(game);
    Time grace =
        schedule_grace(deadline, deadlines_timing(game), zone, game->settings.strict_grace);
    deadlines_set(game, (Schedule){deadline, grace, MIN(earliest, deadline)});
}

static void set_deadline(Request *request, const Args *args)
{
    Time time;
    if (!read_time(request, args->text, request->judge->now, "timing/past", &time))
        return;
    move_deadline(request->game, time, request->game->row->earliest);
    announce_times(request, "timing/deadline");
}

static void set_grace(Request *request, const Args *args)
{
    GameRow *row = request->game->row;
    Time now = request->judge->now;
    Time time;
    if (!read_time(request, args->text, MAX(row->deadline, now),
                   row->deadline > now ? "timing/before-deadline" : "timing/past", &time))
        return;
    row->grace = time;
    /* Whoever is late stays late, but grace has not ended after all. */
    row->stage = MIN(row->stage, STAGE_PAST_DEADLINE);
    announce_times(request, "timing/grace");
}

static void set_start(Request *request, const Args *args)
{
    Game *game = request->game;
    Time time;
    if (!read_time(request, args->text, request->judge->now, "timing/past", &time))
        return;
    if (time > game->row->deadline)
        move_deadline(game, time, time);
    game->row->earliest = time;
    announce_times(request, "timing/start");
}

static void pause_game(Request *request, const Args *args G_GNUC_UNUSED)
{
    deadlines_pause(request->game);
    announce_act(request, (Notice){.name = "timing/paused"});
}

static const char *bar_to_resuming(const Request *request)
{
    const Game *game = request->game;
    if (request->signed_on->role != ROLE_MASTER && game->settings.moderated &&
        !game->settings.players_resume)
        return "reply/master-only";
    /* Such a game has shown what was hidden. */
    if (game->row->state == GAME_OVER && game->rules->abandon && game_has_started(game))
        return "reply/game-over";
    return game->turn->over ? "timing/won-on-the-board" : NULL;
}

static void resume(Request *request, const Args *args G_GNUC_UNUSED)
{
    Game *game = request->game;
    const char *bar = bar_to_resuming(request);
    if (bar) {
        request_refuse(request, bar, NULL);
        return;
    }
    if (game->row->state == GAME_OVER)
        game_reopen(game);
    if (!game_has_started(game)) {
        game->row->state = GAME_FORMING;
        announce_act(request, (Notice){.name = "timing/forming-again"});
        return;
    }
    if (turn_is_past_year(game->turn, game->settings.end_year)) {
        game->settings.end_year = 0;
        turn_begin(game);
        request_say(request, "timing/end-year-lifted", NULL);
    }
    deadlines_resume(game);
    announce_times(request, "timing/resumed");
}

#define CLOCK_CONTROL(words, topic)                                                                \
    .syntax = (words), .help = "timing/help-" topic, .who = ROLE_MASTER,                           \
    .traits = UNMODERATED | COSTLY

const Command clock_commands[] = {
    {CLOCK_CONTROL("SET DEADLINE date...", "deadline"), .when = IN_PLAY, .run = set_deadline},
    {CLOCK_CONTROL("SET GRACE date...", "grace"), .when = IN_PLAY, .run = set_grace},
    {CLOCK_CONTROL("SET START date...", "start"), .when = IN_PLAY, .run = set_start},
    {CLOCK_CONTROL("PAUSE", "pause"), .aliases = "SUSPEND", .when = GAME_RUNNING,
     .run = pause_game},
    {.syntax = "RESUME",
     .help = "timing/help-resume",
     .who = ROLE_MASTER | ROLE_PLAYER,
     .when = GAME_PAUSED | GAME_OVER,
     .traits = COSTLY,
     .run = resume},
    {0},
};
