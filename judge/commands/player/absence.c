/* SET ABSENCE: times when no deadline may fall. */
#include "db/absence.h"
#include "judge/base/date.h"
#include "judge/commands/command.h"
#include "judge/game/seats.h"
#include "judge/post/mailing.h"
#include "judge/post/notice.h"

enum { MOST_AHEAD = 3 };

static bool read_span(Request *request, const Args *args, Interval *span)
{
    g_autoptr(GRegex) to =
        g_regex_new("\\s(?:to|until|through|-|->)\\s", G_REGEX_CASELESS, 0, NULL);
    g_auto(GStrv) dates = g_regex_split_full(to, args->text, -1, 0, 0, 2, NULL);
    const char *first = dates[0] + (g_ascii_strncasecmp(dates[0], "from ", 5) == 0 ? 5 : 0);
    if (!request_read_date(request, request->game, first, 0, false, &span->start))
        return false;
    span->end = span->start + DAY;
    if (dates[1] &&
        !request_read_date(request, request->game, dates[1], LAST_MINUTE, false, &span->end))
        return false;
    /* One date cancels only what covers that day or, if it has a time, that minute. */
    if (!dates[1] && !args->on &&
        request_read_date(request, request->game, first, LAST_MINUTE, false, &span->end)) {
        span->end = MAX(span->start, span->end) + MINUTE;
        return true;
    }
    if (span->end <= span->start && dates[1])
        request_read_end(request, request->game, dates[1], span->start, &span->end);
    if (span->end > span->start && span->end > request->judge->now)
        return true;
    request_refuse(request, "absence/backward", NULL);
    return false;
}

static void tell_masters(Game *game, const Seat *seat, const char *name, Interval span)
{
    Notice notice = {
        .name = name, .to = ROLE_MASTER, .about = seat, .dates = {span.start, span.end}};
    notice_send(game, &notice, "most", DIGITS(game->settings.max_absence), NULL);
}

static void say_span(Request *request, const Game *game, const char *name, Interval span)
{
    g_autofree char *from = request_date(request, game, span.start);
    g_autofree char *to = request_date(request, game, span.end);
    g_autofree char *deadline = request_date(request, game, game->row->deadline);
    bool covers = game->row->state == GAME_RUNNING && span.start <= game->row->deadline &&
                  game->row->deadline < span.end;
    request_say(request, name, "game", game->row->name, "from", from, "to", to, "deadline",
                covers ? deadline : "", "most", DIGITS(game->settings.max_absence), NULL);
}

static void add_absence(Request *request, Game *game, const Seat *seat, Interval span)
{
    Db *db = request->judge->db;
    const Side *side = seat_side(game, seat);
    g_autoptr(GPtrArray) ahead = db_absences(db, seat->id, request->judge->now);
    bool by_master = game == request->game && request->signed_on->role == ROLE_MASTER;
    /* The hour is for a change of the clocks. */
    bool too_long = span.end - span.start > (Time)game->settings.max_absence * DAY + HOUR;
    if (side && !side->alive) {
        request_refuse(request, "absence/eliminated", "game", game->row->name, NULL);
    } else if (ahead->len >= MOST_AHEAD) {
        request_refuse(request, "absence/too-many", "game", game->row->name, NULL);
    } else if (too_long && !by_master) {
        say_span(request, game, "absence/asked", span);
        tell_masters(game, seat, "absence/asked-notice", span);
    } else {
        db_absence_add(db,
                       &(AbsenceRow){.seat_id = seat->id, .begins = span.start, .ends = span.end});
        say_span(request, game, "absence/set", span);
        tell_masters(game, seat, "absence/set-notice", span);
    }
}

static bool cancel_absence(Request *request, Game *game, const Seat *seat, Interval span)
{
    if (!db_absences_remove(request->judge->db, seat->id, span.start, span.end - 1))
        return false;
    request_say(request, "absence/cancelled", "game", game->row->name, NULL);
    tell_masters(game, seat, "absence/cancelled-notice", span);
    return true;
}

static void set_absence(Request *request, const Args *args)
{
    Interval span;
    if (!read_span(request, args, &span))
        return;
    if (args->on)
        add_absence(request, request->game, request->seat, span);
    else if (!cancel_absence(request, request->game, request->seat, span))
        request_refuse(request, "absence/none-then", NULL);
}

static void set_absence_everywhere(Request *request, const Args *args)
{
    Interval span;
    /* The reply names the games, so it must go to the address that plays them, and nowhere else. */
    if (request->copies->len) {
        request_refuse(request, "absence/own-address", NULL);
        return;
    }
    if (!read_span(request, args, &span))
        return;
    unsigned roles = ROLE_PLAYER | ROLE_MASTER;
    g_autoptr(GArray) ids = db_games_of(request->judge->db, request->from, roles);
    bool any = args->on;
    for (guint i = 0; i < ids->len; i++) {
        Game *game = game_try(request->judge, g_array_index(ids, int64_t, i), NULL);
        const Seat *seat = game ? game_seat_at(game, request->from, roles) : NULL;
        const Side *side = seat ? seat_side(game, seat) : NULL;
        if (!seat || game->settings.casual || (side && !side->alive))
            continue;
        if (args->on)
            add_absence(request, game, seat, span);
        else
            any |= cancel_absence(request, game, seat, span);
    }
    if (!any)
        request_refuse(request, "absence/none-then", NULL);
}

const Command absence_commands[] = {
    {.syntax = "SET [NO] ABSENCE date [TO date...]",
     .aliases = "SET [NO] HOLIDAY|SET [NO] VACATION",
     .help = "absence/help",
     .who = ROLE_PLAYER | ROLE_MASTER,
     .when = UNFINISHED,
     .traits = COSTLY,
     .run = set_absence},
    {.syntax = "SET [NO] ABSENCE EVERYWHERE date [TO date...]",
     .help = "absence/help-everywhere",
     .who = ROLE_PLAYER | ROLE_MASTER,
     .traits = COSTLY,
     .run = set_absence_everywhere},
    {0},
};
