#include "judge/commands/finish.h"

#include "db/outbox.h"
#include "judge/actions/orders.h"
#include "judge/actions/seats.h"
#include "judge/actions/spending.h"
#include "judge/base/limits.h"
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

/* Within the sender's own limit a short answer is free, so that orders cost no further write. */
static void charge_for_mail(Request *request)
{
    size_t bytes = request->reply->text->len;
    for (guint i = 0; i < request->attachments->len; i++)
        bytes += strlen(((const AttachmentRow *)request->attachments->pdata[i])->text);
    spending_charge(ACTOR(request), (int)(bytes / LIMIT_BYTES_AS_A_MAIL) - !request->throttled);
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
    charge_for_mail(request);
    let_resigners_leave(request);
    act_settle(ACTOR(request), false);
}
