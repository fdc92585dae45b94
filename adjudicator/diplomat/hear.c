/* A diplomat's answers. */
#include "adjudicator/diplomat/council.h"
#include "adjudicator/diplomat/negotiate.h"

/* A warning softens the end of a friendship, but does not make it free. */
static const double GRUDGE_FOR_CANCELING = 1.5;

static void answer(const DipMessage *heard, DipReason objection, GArray *said)
{
    DipAct act = objection == DIP_REASON_NONE ? DIP_ACCEPT : DIP_DECLINE;
    DipMessage message = {heard->party, act, heard->deal, objection};
    g_array_append_val(said, message);
}

/* Makes an order exact, whoever's unit it is for. */
static bool check_deal(const Council *council, DipDeal *deal)
{
    if (deal->kind != DIP_DEAL_ORDER)
        return true;
    const DipPosition *position = council->position;
    DipOrder order = deal->order;
    if (position->phase.kind != DIP_MOVEMENT || order.kind > DIP_CONVOY)
        return false;
    DipUnit unit = position->cells[unit_province(position, order.unit)].unit;
    order.unit.power = unit.power;
    if (!unit.type || !dip_order_check(position, &order, NULL))
        return false;
    order_drop_support_coast(position->variant, &order);
    deal->order = order;
    return true;
}

/* Only a memory from release 1.0.0 can hold an offer that a later deal has ruled out. */
static bool is_overtaken(const Council *council, const Pact *offer)
{
    return council_conflicts(council, offer->party, &offer->deal, PACT_AGREED);
}

static DipReason objection_to(const Council *council, const DipMessage *heard, const Pact *known)
{
    if (!known)
        return council_objection(council, heard->party, &heard->deal);
    bool too_late = known->state == PACT_OFFERED && is_overtaken(council, known);
    return too_late ? DIP_REASON_PROMISED : DIP_REASON_NONE;
}

static bool hear_proposal(Council *council, const DipMessage *heard, GArray *said)
{
    const Pact *pact = ledger_find(council->ledger, heard->party, &heard->deal);
    bool is_new = !pact || pact->state != PACT_AGREED;
    DipReason objection = objection_to(council, heard, pact);
    answer(heard, objection, said);
    council->ledger->rapport[heard->party].refusal = objection;
    if (objection != DIP_REASON_NONE || !is_new)
        return false;
    ledger_enter(council->ledger, heard->party, &heard->deal, PACT_AGREED, council->phase);
    return true;
}

static bool is_offer_for(const Pact *pact, const DipMessage *heard)
{
    return pact->party == heard->party && pact->state == PACT_OFFERED &&
           (heard->deal.kind == DIP_DEAL_ANY || dip_deal_equal(&pact->deal, &heard->deal));
}

static bool hear_acceptance(Council *council, const DipMessage *heard, GArray *said)
{
    Ledger *ledger = council->ledger;
    bool known = ledger_find(ledger, heard->party, &heard->deal) != NULL, changed = false;
    for (guint i = 0; i < ledger->pacts->len; i++) {
        Pact offer = *ledger_pact(ledger, i);
        if (!is_offer_for(&offer, heard))
            continue;
        known = true;
        if (is_overtaken(council, &offer)) {
            answer(&(DipMessage){.party = offer.party, .deal = offer.deal}, DIP_REASON_PROMISED,
                   said);
            g_array_remove_index(ledger->pacts, i--);
            continue;
        }
        ledger_enter(ledger, offer.party, &offer.deal, PACT_AGREED, council->phase);
        changed = true;
    }
    if (!known)
        answer(heard, DIP_REASON_NOT_OFFERED, said);
    return changed;
}

static bool hear_refusal(Council *council, const DipMessage *heard)
{
    Ledger *ledger = council->ledger;
    bool offered = false;
    for (guint i = ledger->pacts->len; i-- > 0;)
        if (is_offer_for(ledger_pact(ledger, i), heard)) {
            g_array_remove_index(ledger->pacts, i);
            offered = true;
        }
    if (heard->act == DIP_DECLINE && (offered || heard->deal.kind == DIP_DEAL_ANY))
        return false;
    DipPowerSet friends = ledger_friends(ledger);
    bool changed = ledger_end(ledger, heard->party, &heard->deal, DIP_REASON_NONE);
    if (friends != ledger_friends(ledger))
        ledger->accounts[heard->party].grudge += GRUDGE_FOR_CANCELING;
    return changed;
}

bool dip_player_hear(DipPlayer *player, const DipRecord *record, const DipMessage *heard,
                     const DipEffort *effort, Rng *rng, GArray *said)
{
    if (!mind_searches(player) || heard->party == player->power)
        return false;
    Council council = council_open(player, record, effort, rng);
    DipMessage message = *heard;
    if (!check_deal(&council, &message.deal)) {
        if (message.act == DIP_PROPOSE)
            answer(heard, DIP_REASON_IMPOSSIBLE, said);
        return false;
    }
    if (message.act == DIP_PROPOSE)
        return hear_proposal(&council, &message, said);
    if (message.act == DIP_ACCEPT)
        return hear_acceptance(&council, &message, said);
    return hear_refusal(&council, &message);
}

void dip_player_breaches(DipPlayer *player, const DipRecord *record, const DipOrder *order,
                         GArray *deals)
{
    ledger_review(&player->ledger, record);
    for (guint i = 0; i < player->ledger.pacts->len; i++) {
        const Pact *pact = ledger_pact(&player->ledger, i);
        if (pact->party == order->unit.power && pact->state == PACT_AGREED &&
            ledger_forbids(&player->ledger, &dip_record_last(record)->position, pact, *order))
            g_array_append_val(deals, pact->deal);
    }
}

void dip_player_deals(DipPlayer *player, const DipRecord *record, DipPower party, GArray *deals)
{
    ledger_review(&player->ledger, record);
    for (guint i = 0; i < player->ledger.pacts->len; i++) {
        const Pact *pact = ledger_pact(&player->ledger, i);
        if (pact->party == party && pact->state == PACT_AGREED)
            g_array_append_val(deals, pact->deal);
    }
}
