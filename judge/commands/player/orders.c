#include "judge/commands/player/orders.h"

#include "adjudicator/diplomacy/order_text.h"
#include "judge/actions/orders.h"
#include "judge/base/limits.h"
#include "judge/commands/player/advance_orders.h"
#include "judge/commands/reading/quoting.h"
#include "judge/commands/reading/small_talk.h"
#include "judge/commands/reading/unknown.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/game/views.h"
#include "judge/play/advance_orders.h"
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
        if (!(game->rules->kind_of(game->turn, 0, orders[i], NULL) >= TEXT_FOREIGN_ORDER))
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

bool orders_take(Request *request, const char *order)
{
    if (!request_try(request, may_order(ACTOR(request))))
        return false;
    AdvanceFate fate = advance_take_order(request, order);
    bool taken = fate == ADVANCE_NOW ? request_try(request, act_order(ACTOR(request), order))
                                     : fate == ADVANCE_TAKEN;
    request->order_refused |= !taken;
    return taken;
}

static void refuse_unreadable(Request *request, const char *text)
{
    const Game *game = request->game;
    g_autoptr(Page) why = page_new(request->judge->templates);
    if (request->refusals <= LIMIT_REFUSALS)
        game->rules->kind_of(game->turn, 0, text, why);
    unknown_refuse(request, text, why);
    request->order_refused = true;
}

bool orders_has_one(const Game *game, GStrv pieces)
{
    for (char **piece = pieces; game && *piece; piece++)
        if ((game->rules->kind_of(game->turn, 0, *piece, NULL) >= TEXT_FOREIGN_ORDER))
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
        if ((game->rules->kind_of(game->turn, 0, *order, NULL) >= TEXT_FOREIGN_ORDER))
            orders_take(request, *order);
        else if (!small_talk_skip(request, *order))
            refuse_unreadable(request, *order);
    }
}

bool orders_play_now(Request *request)
{
    if (!act_settle(ACTOR(request), !request->copies->len))
        return false;
    page_break(request->reply);
    results_write_latest(request->game, request->seat, request->reply);
    return true;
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
    if (advance_take_wait(request, args->on) == ADVANCE_NOW &&
        request_try(request, act_wait(ACTOR(request), args->on)))
        request_say(request, args->on ? "orders/wait-set" : "orders/wait-cleared", NULL);
}

const Command order_commands[] = {
    {.syntax = "SET [NO] WAIT",
     .help = "orders/help-wait",
     .permit = &permit_wait,
     .run = set_wait},
    {0},
};
