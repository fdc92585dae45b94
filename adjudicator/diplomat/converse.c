#include "adjudicator/diplomat/converse.h"

#include "adjudicator/diplomat/negotiate.h"
#include "adjudicator/diplomat/opinion.h"

typedef struct {
    Council council;
    DipPower party;
    GArray *said, *replies;
    bool changed;
} Conversation;

static void reply(Conversation *talk, DipReply reply)
{
    g_array_append_val(talk->replies, reply);
}

static void reply_about(Conversation *talk, const char *key, DipDeal deal)
{
    reply(talk, (DipReply){key, DIP_NONE, DIP_NONE, deal, DIP_REASON_NONE});
}

/* Appends the deals on offer to the party, and returns whether there are any. */
static bool list_offers(const Conversation *talk, GArray *deals)
{
    const Ledger *ledger = talk->council.ledger;
    bool any = false;
    for (guint i = 0; i < ledger->pacts->len; i++) {
        const Pact *pact = ledger_pact(ledger, i);
        if (pact->party != talk->party || pact->state != PACT_OFFERED)
            continue;
        any = true;
        if (deals)
            g_array_append_val(deals, pact->deal);
    }
    return any;
}

/* Puts a deal on offer, if it would make it, so that a plain yes will do. */
static bool offer(Conversation *talk, const char *key, DipDeal deal)
{
    Council *council = &talk->council;
    const Pact *known = ledger_find(council->ledger, talk->party, &deal);
    if (known ? known->state == PACT_AGREED
              : council_objection(council, talk->party, &deal) != DIP_REASON_NONE)
        return false;
    ledger_enter(council->ledger, talk->party, &deal, PACT_OFFERED, council->phase);
    reply_about(talk, key, deal);
    return true;
}

static void pass_on(Conversation *talk, const DipMessage *message)
{
    const Council *council = &talk->council;
    talk->changed |= dip_player_hear(council->player, council->record, message, council->effort,
                                     council->rng, talk->said);
}

/* A yes or a no is said back, with what it was taken to be for. */
static void take_answer(Conversation *talk, const DipMessage *message, bool alone)
{
    g_autoptr(GArray) offers = g_array_new(FALSE, FALSE, sizeof(DipDeal));
    if (!list_offers(talk, offers) && message->deal.kind == DIP_DEAL_ANY) {
        if (alone)
            reply_about(talk, "nothing_on_offer", message->deal);
        return;
    }
    pass_on(talk, message);
    if (message->act == DIP_DECLINE)
        reply_about(talk, "declined", message->deal);
    for (guint i = 0; message->act == DIP_ACCEPT && i < offers->len; i++) {
        const Pact *pact =
            ledger_find(talk->council.ledger, talk->party, &g_array_index(offers, DipDeal, i));
        if (pact && pact->state == PACT_AGREED)
            reply_about(talk, "agreed", pact->deal);
    }
}

static void take_message(Conversation *talk, DipMessage message, bool alone)
{
    /* To accept what was never offered is to propose it. */
    if (message.act == DIP_ACCEPT && message.deal.kind != DIP_DEAL_ANY)
        message.act = DIP_PROPOSE;
    if (message.act == DIP_ACCEPT || message.act == DIP_DECLINE) {
        take_answer(talk, &message, alone);
        return;
    }
    pass_on(talk, &message);
    if (message.act == DIP_CANCEL)
        reply_about(talk, "canceled", message.deal);
}

static bool is_favor(const DipMessage *message)
{
    return message->act == DIP_PROPOSE && message->deal.kind == DIP_DEAL_ORDER;
}

/* Where it has refused a favor for want of peace, it offers peace, or says what stands in the way.
 */
static void offer_peace_for_favors(Conversation *talk, guint first)
{
    const DipDeal peace = {.kind = DIP_DEAL_PEACE};
    bool wanted = false;
    for (guint i = first; i < talk->said->len; i++) {
        DipMessage *answer = &g_array_index(talk->said, DipMessage, i);
        if (answer->reason != DIP_REASON_NO_PEACE)
            continue;
        DipReason objection = council_objection(&talk->council, talk->party, &peace);
        wanted = objection == DIP_REASON_NONE;
        if (!wanted)
            talk->council.ledger->rapport[talk->party].refusal = answer->reason = objection;
    }
    if (wanted)
        offer(talk, "peace_first", peace);
}

/* Favors come last, since they may depend on a peace that the same press proposes. */
static void take_messages(Conversation *talk, const DipPress *press)
{
    guint first = talk->said->len;
    for (int favors = 0; favors <= 1; favors++)
        for (guint i = 0; i < press->messages->len; i++)
            if (is_favor(&g_array_index(press->messages, DipMessage, i)) == favors)
                take_message(talk, g_array_index(press->messages, DipMessage, i),
                             press->messages->len + press->remarks->len == 1);
    offer_peace_for_favors(talk, first);
}

static void take_remark(Conversation *talk, const DipRemark *remark)
{
    Council *council = &talk->council;
    switch (remark->topic) {
    case DIP_ASKS_PLANS:
        reply(talk, opinion_of_plans(council, talk->party));
        break;
    case DIP_ASKS_CLAIM:
        reply(talk, opinion_of_claim(council, talk->party, remark->province));
        break;
    case DIP_ASKS_WHY:
        reply(talk, opinion_of_conduct(council, talk->party, remark->province));
        break;
    case DIP_ASKS_OPINION:
        reply(talk, opinion_of_power(council, talk->party, remark->power));
        break;
    case DIP_WARNS:
        reply(talk, opinion_of_warning(council, talk->party, remark->power, &talk->changed));
        break;
    case DIP_MAY_PROPOSE:
        if (!offer(talk, "do_you_propose", remark->deal))
            reply_about(talk, "no_proposal", remark->deal);
        break;
    case DIP_MAY_MEAN:
        reply_about(talk, "which_order", remark->deal);
        break;
    case DIP_MAY_ACCEPT:
        reply_about(talk, list_offers(talk, NULL) ? "is_that_yes" : "noted", remark->deal);
        break;
    case DIP_IMPOSSIBLE_ORDER:
        reply(talk, reply_of("impossible", DIP_NONE, remark->province));
        break;
    case DIP_LATER_ORDER:
        reply_about(talk, "later", remark->deal);
        break;
    default: /* the letter itself lists the deals, and gives the lesson */
        break;
    }
}

bool dip_player_converse(DipPlayer *player, const DipRecord *record, DipPower party,
                         const DipPress *press, const DipEffort *effort, Rng *rng, GArray *said,
                         GArray *replies)
{
    if (!mind_searches(player) || party == player->power)
        return false;
    Conversation talk = {council_open(player, record, effort, rng), party, said, replies, false};
    take_messages(&talk, press);
    for (guint i = 0; i < press->remarks->len; i++)
        take_remark(&talk, &g_array_index(press->remarks, DipRemark, i));
    return talk.changed;
}

static bool is_first_time(bool *done)
{
    bool first = !*done;
    *done = true;
    return first;
}

bool dip_player_meets(DipPlayer *player, DipPower party)
{
    return is_first_time(&player->ledger.rapport[party].introduced);
}

bool dip_player_teaches(DipPlayer *player, DipPower party)
{
    return is_first_time(&player->ledger.rapport[party].taught);
}
