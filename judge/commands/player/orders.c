#include "judge/commands/player/orders.h"

#include "adjudicator/diplomacy/order_text.h"
#include "judge/base/limits.h"
#include "judge/commands/player/advance_orders.h"
#include "judge/commands/reading/quoting.h"
#include "judge/commands/reading/small_talk.h"
#include "judge/commands/reading/unknown.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/game/views.h"
#include "judge/play/advance_orders.h"
#include "judge/play/succession.h"
#include "judge/play/timer.h"
#include "judge/post/deadline_note.h"
#include "judge/post/results.h"

GStrv orders_split(const Request *request, const char *line)
{
    const Turn *turn = request->game ? request->game->turn : NULL;
    return turn ? turn->rules->split_orders(turn, line) : dip_order_split(NULL, line);
}

GStrv orders_split_and_count(Request *request, const char *line)
{
    GStrv pieces = orders_split(request, line);
    request->commands += *pieces ? (int)g_strv_length(pieces + 1) : 0;
    return pieces;
}

static bool read_well(const Request *request, const char *line, guint spared)
{
    const Game *game = request->game;
    g_auto(GStrv) orders = orders_split(request, line);
    guint count = g_strv_length(orders);
    for (guint i = 0; game && i + spared < count; i++)
        if (!game->rules->reads_as_order(game->turn, orders[i], NULL))
            return false;
    return game && count > spared;
}

bool orders_read_well(const Request *request, const char *line)
{
    return read_well(request, line, 0);
}

bool orders_begin_well(const Request *request, const char *line)
{
    return read_well(request, line, 1);
}

static const char *bar_to_ordering(const Request *request)
{
    GameState state = request->game->row->state;
    if (state == GAME_FORMING)
        return "reply/not-started";
    if (state == GAME_OVER)
        return "reply/game-over";
    if (request->seat->unapproved && request->signed_on == request->seat)
        return "orders/unapproved";
    return NULL;
}

bool orders_take(Request *request, const char *order)
{
    Game *game = request->game;
    const char *bar = bar_to_ordering(request);
    g_autoptr(Page) why = page_new(request->judge->templates);
    if (bar) {
        request_refuse(request, bar, NULL);
        return false;
    }
    AdvanceFate fate = advance_take_order(request, order);
    request->order_refused |= fate == ADVANCE_REFUSED;
    if (fate != ADVANCE_NOW)
        return fate == ADVANCE_TAKEN;
    if (!game->rules->take_order(game->turn, request->seat->side, order, why)) {
        request_refuse_with(request, why);
        request->order_refused = true;
        return false;
    }
    seat_store_orders(game, request->seat);
    return true;
}

static void refuse_unreadable(Request *request, const char *text)
{
    const Game *game = request->game;
    g_autoptr(Page) why = page_new(request->judge->templates);
    if (request->refusals <= LIMIT_REFUSALS)
        game->rules->reads_as_order(game->turn, text, why);
    unknown_refuse(request, text, why);
    request->order_refused = true;
}

bool orders_has_one(const Game *game, GStrv pieces)
{
    for (char **piece = pieces; game && *piece; piece++)
        if (game->rules->reads_as_order(game->turn, *piece, NULL))
            return true;
    return false;
}

void orders_take_line(Request *request, const char *line)
{
    const Game *game = request->game;
    g_auto(GStrv) orders = orders_split_and_count(request, line);
    if (*orders && !orders_has_one(game, orders)) {
        refuse_unreadable(request, line);
        return;
    }
    for (char **order = orders; *order; order++) {
        quote_line(request, *order, false);
        if (game->rules->reads_as_order(game->turn, *order, NULL))
            orders_take(request, *order);
        else if (!small_talk_skip(request, *order))
            refuse_unreadable(request, *order);
    }
}

void orders_finish(Request *request)
{
    Game *game = request->game;
    Seat *seat = request->seat;
    const Side *side = seat_side(game, seat);
    if (!side || !(game->row->state & IN_PLAY))
        return;
    /* A move against the computer is answered at once, whatever else the mail held. */
    bool at_once = game->rules->runs_at_once && game->settings.casual;
    bool flagged = request->order_refused && side->owes && !at_once;
    seat_set_error_flag(game, seat, flagged);
    if (seat_is_open(game, seat) && side->complete && seat == request->signed_on)
        seat_reclaim(game, seat);
}

bool orders_play_now(Request *request)
{
    Game *game = request->game;
    int turn = game_has_started(game) ? game->turn->number : 0;
    game->told_at_the_door = request->copies->len ? NULL : request->seat;
    timer_settle(game);
    bool told = g_steal_pointer(&game->told_at_the_door) && game_has_started(game) &&
                game->turn->number != turn;
    if (told) {
        page_break(request->reply);
        results_write_latest(game, request->seat, request->reply);
    }
    return told;
}

void orders_confirm(Request *request)
{
    const Game *game = request->game;
    const Seat *seat = request->seat;
    const Side *side = seat_side(game, seat);
    if (!side || !side->alive || !(game->row->state & IN_PLAY) ||
        request_is_resigning(request, seat))
        return;
    page_break(request->reply);
    if (game->rules->runs_at_once) {
        view_add_position(game, seat, request->reply);
        page_break(request->reply);
    }
    view_add_orders(game, seat, request->reply);
    advance_orders_describe(seat, request->reply);
    deadline_note_add(game, seat, request->from, request->reply);
}

static void set_wait(Request *request, const Args *args)
{
    if (advance_take_wait(request, args->on) != ADVANCE_NOW)
        return;
    if (args->on && !seat_may_wait(request->game, request->seat)) {
        request_refuse(request, "orders/cannot-wait", NULL);
        return;
    }
    seat_set_wait(request->game, request->seat, args->on);
    request_say(request, args->on ? "orders/wait-set" : "orders/wait-cleared", NULL);
}

const Command order_commands[] = {
    {.syntax = "SET [NO] WAIT",
     .help = "orders/help-wait",
     .who = ROLE_PLAYER | ROLE_MASTER,
     .when = IN_PLAY,
     .traits = BY_REPLY,
     .run = set_wait},
    {0},
};
