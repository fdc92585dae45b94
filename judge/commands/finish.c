#include "judge/commands/finish.h"

#include "judge/actions/orders.h"
#include "judge/actions/seats.h"
#include "judge/commands/player/orders.h"
#include "judge/commands/player/press.h"
#include "judge/game/seats.h"
#include "judge/post/notice.h"
#include "judge/post/parameters.h"

void finish_reply(Request *request)
{
    if (!request->seat)
        return;
    /* With orders missing, prose may have been meant to give them. */
    const Side *side = seat_side(request->game, request->seat);
    request->order_refused |=
        request->prose_spoke && side && !side->complete && request->game->row->state & IN_PLAY;
    act_end_orders(ACTOR(request), request->order_refused);
    press_finish(request);
    if (!request->game->rules->runs_at_once || !orders_play_now(request))
        orders_confirm(request);
}

static void announce_changes(Request *request)
{
    if (!request->changes->len)
        return;
    g_autoptr(Page) parameters = page_new(request->judge->templates);
    parameters_describe(request->game, parameters);
    Notice notice = {.name = "reply/parameter-change", .to = ROLE_ANY, .about = request->signed_on};
    notice_send(request->game, &notice, "changes", request->changes->str, "parameters",
                parameters->text->str, NULL);
}

static void let_resigners_leave(Request *request)
{
    Actor actor = *ACTOR(request);
    actor.proof = PROOF_CONFIRMED; /* at the line that asked for it */
    for (guint i = 0; i < request->resigning->len; i++) {
        actor.seat =
            game_seat_with_id(request->game, g_array_index(request->resigning, int64_t, i));
        /* Refused only if the seat has gone since then. */
        g_autoptr(Refusal) gone = act_resign(&actor);
    }
}

void finish_game(Request *request)
{
    if (!request->seat)
        return;
    announce_changes(request);
    let_resigners_leave(request);
    act_settle(ACTOR(request), false);
}
