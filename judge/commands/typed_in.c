#include "judge/commands/typed_in.h"

#include "judge/actions/seats.h"
#include "judge/commands/answer.h"
#include "judge/commands/dispatch.h"
#include "judge/commands/finish.h"

TypedIn commands_typed_in(const Actor *actor, const char *text)
{
    g_autoptr(MailLines) lines = mail_lines_new(text);
    Inbound mail = {.from = (char *)actor->address, .subject = "", .lines = lines};
    g_autoptr(Request) request = request_new(actor->judge, &mail);
    request->throttled = actor->throttled;
    request->proof = actor->proof;
    if (actor->seat) {
        request_act_as(request, actor->game, actor->seat);
        act_enter(ACTOR(request), actor->game, actor->seat);
    }
    dispatch_script(request);
    if (!db_failed(actor->judge->db)) {
        finish_reply(request);
        answer_send_copies(request);
        finish_game(request);
    }
    return (TypedIn){g_strdup(request->reply->text->str), request->refusals > 0,
                     request->game ? request->game->row->id : 0};
}
