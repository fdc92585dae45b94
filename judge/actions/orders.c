#include "judge/actions/orders.h"

#include "judge/game/seats.h"
#include "judge/play/succession.h"

const Permit permit_wait = {ROLE_PLAYER | ROLE_MASTER, IN_PLAY, BY_REPLY};

Refusal *may_order(const Actor *actor)
{
    Refusal *refusal = actor_may(actor, &(Permit){ROLE_PLAYER, IN_PLAY, BY_REPLY});
    if (!refusal && actor->seat->unapproved && actor->signed_on == actor->seat)
        return refusal_in(actor->game, "orders/unapproved");
    return refusal;
}

typedef bool (*Change)(Turn *turn, int side, const char *text, Page *why);

static Refusal *change_orders(const Actor *actor, Change change, const char *text)
{
    g_autoptr(Page) why = page_new(actor->judge->templates);
    if (!change(actor->game->turn, actor->seat->side, text, why))
        return refusal_new("orders/bad", "reason", g_strchomp(why->text->str), NULL);
    seat_store_orders(actor->game, actor->seat);
    return NULL;
}

Refusal *act_order(const Actor *actor, const char *order)
{
    Refusal *refusal = may_order(actor);
    return refusal ? refusal : change_orders(actor, actor->game->rules->take_order, order);
}

Refusal *act_withdraw(const Actor *actor, const char *which)
{
    Refusal *refusal = may_order(actor);
    if (refusal)
        return refusal;
    Change withdraw = actor->game->rules->withdraw;
    return withdraw ? change_orders(actor, withdraw, which)
                    : refusal_in(actor->game, "reply/diplomacy-only");
}

void act_end_orders(const Actor *actor, bool refused)
{
    Game *game = actor->game;
    Seat *seat = actor->seat;
    const Side *side = seat_side(game, seat);
    if (!side || !(game->row->state & IN_PLAY))
        return;
    /* A move against the computer is answered at once, whatever came with it. */
    bool at_once = game->rules->runs_at_once && game->settings.casual;
    seat_set_error_flag(game, seat, refused && side->owes && !at_once);
    if (seat_is_open(game, seat) && side->complete && seat == actor->signed_on)
        seat_reclaim(game, seat);
}

Refusal *act_wait(const Actor *actor, bool wait)
{
    Refusal *refusal = actor_may(actor, &permit_wait);
    if (refusal)
        return refusal;
    if (wait && !seat_may_wait(actor->game, actor->seat))
        return refusal_in(actor->game, "orders/cannot-wait");
    seat_set_wait(actor->game, actor->seat, wait);
    return NULL;
}
