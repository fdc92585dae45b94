#include "judge/actions/press.h"

#include "judge/actions/spending.h"
#include "judge/base/limits.h"
#include "judge/game/secrecy.h"
#include "judge/play/press.h"

const Permit permit_press = {ROLE_ANY, ANY_STATE, BY_REPLY};

/* That the writer has left may be said only where it cannot show who he was. */
static const char *address_answer(const Game *game, Press *press)
{
    Seat spare;
    press->readers = audience_of_seat(press_writer(game, press->answers, &spare));
    bool may_be_told = !press->answers->grey && !game_is_quiet(game);
    return may_be_told && !game_seat_with_id(game, press->answers->writer_id) ? "press/writer-left"
                                                                              : NULL;
}

Refusal *act_address_press(const Actor *actor, Press *press)
{
    Refusal *refusal = actor_may(actor, &permit_press);
    if (refusal)
        return refusal;
    if (strlen(press->text) > LIMIT_PRESS_BYTES)
        return refusal_new("reply/block-too-long", "most", DIGITS(LIMIT_PRESS_BYTES / 1024), NULL);
    press->writer = actor->seat;
    const char *bar = press->answers ? address_answer(actor->game, press) : NULL;
    if (!bar)
        bar = *press->text ? press_settle(actor->game, press) : "press/empty";
    return bar ? refusal_in(actor->game, bar) : NULL;
}

Refusal *act_press(const Actor *actor, Press *press)
{
    Refusal *refusal = act_address_press(actor, press);
    if (refusal || (refusal = may_spend(actor)))
        return refusal;
    const char *bar = press_bar(actor->game, press);
    if (bar)
        return refusal_in(actor->game, bar);
    press_send(actor->game, press);
    spending_charge(actor, 0);
    return NULL;
}
