#include "judge/commands/player/orders.h"

#include "judge/actions/orders.h"
#include "judge/commands/player/advance_orders.h"
#include "judge/commands/reading/quoting.h"
#include "judge/commands/reading/unread.h"
#include "judge/game/seats.h"
#include "judge/game/secrecy.h"
#include "judge/game/views.h"
#include "judge/play/advance_orders.h"
#include "judge/post/deadline_note.h"
#include "judge/post/results.h"

bool orders_take(Request *request, const char *order)
{
    /* A first move may stand below the line that makes its game. */
    if (request->game->rules->runs_at_once && !game_has_started(request->game))
        orders_play_now(request);
    if (!request_try(request, may_order(ACTOR(request))))
        return false;
    AdvanceFate fate = advance_take_order(request, order);
    bool taken = fate == ADVANCE_NOW ? request_try(request, act_order(ACTOR(request), order))
                                     : fate == ADVANCE_TAKEN;
    request->order_refused |= !taken;
    return taken;
}

void orders_take_line(Request *request, const Reading *line)
{
    for (char **text = line->pieces; *text; text++) {
        g_autoptr(Reading) piece = line->faults ? read_text(request, *text) : NULL;
        quote_line(request, *text, false);
        if (!piece || piece->kind == READ_ORDERS) {
            orders_take(request, *text);
        } else if (piece->kind == READ_COMMAND && !(reading_traits(piece) & EVERYDAY)) {
            quote_with_care(request, *text);
            request_refuse(request, "reply/own-line", NULL);
            request->order_refused = true;
        } else {
            piece->kind = piece->kind == READ_COMMAND ? READ_PROSE : piece->kind;
            unread_answer(request, piece);
        }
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
