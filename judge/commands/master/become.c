#include "judge/commands/master/become.h"

#include "judge/actions/orders.h"
#include "judge/commands/player/orders.h"
#include "judge/commands/player/press.h"
#include "judge/commands/values.h"
#include "judge/game/secrecy.h"

static void end_copy(Request *request)
{
    for (guint i = 0; i < request->copies->len; i++) {
        ReplyCopy *copy = &g_array_index(request->copies, ReplyCopy, i);
        if (copy->seat_id != request->signed_on->id && copy->length < 0)
            copy->length = (gssize)(request->reply->text->len - copy->start);
    }
}

void become_end(Request *request)
{
    if (request->seat == request->signed_on)
        return;
    act_end_orders(ACTOR(request), request->order_refused);
    press_finish(request);
    orders_confirm(request);
    end_copy(request);
    request->advance = (Advance){0};
    request->seat = request->signed_on;
}

static void become(Request *request, const Args *args)
{
    Game *game = request->game;
    if (!sees_secrets(game, request->seat)) {
        request_refuse(request, "master/holds-a-power", NULL);
        return;
    }
    int side = value_side(request, args->text);
    if (side == NO_SIDE)
        return;
    request_act_as(request, game, game_player(game, side));
    request->order_refused = false;
    request_say(request, "master/become", NULL);
}

static void become_master(Request *request, const Args *args G_GNUC_UNUSED)
{
    request_say(request, "master/become-master", NULL);
}

const Command become_commands[] = {
    {.syntax = "BECOME power...",
     .help = "master/help-become",
     .who = ROLE_MASTER,
     .when = IN_PLAY,
     .traits = ENDS_BECOME | CRUCIAL | COSTLY | DIPLOMACY_ONLY,
     .run = become},
    {.syntax = "BECOME MASTER",
     .aliases = "BECOME M",
     .help = "master/help-become-master",
     .who = ROLE_MASTER,
     .traits = ENDS_BECOME | CRUCIAL | BY_REPLY,
     .run = become_master},
    {0},
};
