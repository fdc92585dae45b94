/* SET ABSENCE: times when no deadline may fall. */
#include "judge/actions/absences.h"
#include "judge/base/date.h"
#include "judge/commands/command.h"
#include "judge/game/seats.h"
#include "judge/post/mailing.h"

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

static void add_absence(Request *request, const Actor *actor, Interval span)
{
    bool granted = false;
    if (request_try(request, act_add_absence(actor, span, &granted)))
        say_span(request, actor->game, granted ? "absence/set" : "absence/asked", span);
}

static Refusal *cancel_absence(Request *request, const Actor *actor, Interval span)
{
    Refusal *refusal = act_cancel_absence(actor, span);
    if (!refusal)
        request_say(request, "absence/cancelled", "game", actor->game->row->name, NULL);
    return refusal;
}

static void set_absence(Request *request, const Args *args)
{
    Interval span;
    if (!read_span(request, args, &span))
        return;
    if (args->on)
        add_absence(request, ACTOR(request), span);
    else
        request_try(request, cancel_absence(request, ACTOR(request), span));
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
        Seat *seat = game ? game_seat_at(game, request->from, roles) : NULL;
        const Side *side = seat ? seat_side(game, seat) : NULL;
        if (!seat || game->settings.casual || (side && !side->alive))
            continue;
        Actor there = *ACTOR(request);
        there.game = game;
        there.seat = there.signed_on = seat;
        if (args->on) {
            add_absence(request, &there, span);
        } else {
            g_autoptr(Refusal) none_then = cancel_absence(request, &there, span);
            any |= !none_then;
        }
    }
    if (!any)
        request_refuse(request, "absence/none-then", NULL);
}

const Command absence_commands[] = {
    {.syntax = "SET [NO] ABSENCE date [TO date...]",
     .aliases = "SET [NO] HOLIDAY|SET [NO] VACATION",
     .help = "absence/help",
     .permit = &permit_absence,
     .traits = COSTLY,
     .run = set_absence},
    {.syntax = "SET [NO] ABSENCE EVERYWHERE date [TO date...]",
     .help = "absence/help-everywhere",
     .who = ROLE_PLAYER | ROLE_MASTER,
     .traits = COSTLY,
     .run = set_absence_everywhere},
    {0},
};
