#include "adjudicator/diplomat/ledger.h"

enum { MOST_CREDIT = 12 }; /* kept promises that count, so that none buys a free stab */

void ledger_init(Ledger *ledger, DipPower power)
{
    *ledger = (Ledger){
        .power = power, .pacts = g_array_new(FALSE, FALSE, sizeof(Pact)), .reviewed = DIP_NONE};
    for (int other = 0; other < DIP_MAX_POWERS; other++)
        ledger->accounts[other].asked = DIP_NONE;
}

void ledger_clear(Ledger *ledger)
{
    g_clear_pointer(&ledger->pacts, g_array_unref);
}

Pact *ledger_find(const Ledger *ledger, DipPower party, const DipDeal *deal)
{
    for (guint i = 0; i < ledger->pacts->len; i++) {
        Pact *pact = ledger_pact(ledger, i);
        if (pact->party == party && pact->state != PACT_ENDED && dip_deal_equal(&pact->deal, deal))
            return pact;
    }
    return NULL;
}

void ledger_enter(Ledger *ledger, DipPower party, const DipDeal *deal, PactState state, int phase)
{
    bool friendly = ledger_friends(ledger) & DIP_POWER_BIT(party);
    Pact pact = {party,          *deal, state, phase, friendly && !deal_is_friendship(deal),
                 DIP_REASON_NONE};
    Pact *earlier = ledger_find(ledger, party, deal);
    if (earlier)
        *earlier = pact;
    else
        g_array_append_val(ledger->pacts, pact);
    ledger->accounts[party].made += state == PACT_AGREED;
}

/* Ending the peace ends an alliance too, since that includes it. */
static bool is_covered(const Pact *pact, const DipDeal *deal)
{
    return deal->kind == DIP_DEAL_ANY || dip_deal_equal(&pact->deal, deal) ||
           (deal->kind == DIP_DEAL_PEACE && deal_is_friendship(&pact->deal));
}

static bool remove_pacts(Ledger *ledger, DipPower party, const DipDeal *deal)
{
    bool agreed = false;
    for (guint i = ledger->pacts->len; i-- > 0;) {
        const Pact *pact = ledger_pact(ledger, i);
        bool fails = deal ? is_covered(pact, deal) : pact->rests_on_peace;
        if (pact->party == party && pact->state != PACT_ENDED && fails) {
            agreed |= pact->state == PACT_AGREED;
            g_array_remove_index(ledger->pacts, i);
        }
    }
    return agreed;
}

bool ledger_end(Ledger *ledger, DipPower party, const DipDeal *deal, DipReason reason)
{
    Pact notice = {.party = party, .deal = *deal, .state = PACT_ENDED, .reason = reason};
    bool agreed = remove_pacts(ledger, party, &notice.deal);
    if (!(ledger_friends(ledger) & DIP_POWER_BIT(party)))
        remove_pacts(ledger, party, NULL);
    notice.since = ledger->reviewed;
    if (agreed && reason != DIP_REASON_NONE)
        g_array_append_val(ledger->pacts, notice);
    return agreed;
}

DipPowerSet ledger_friends(const Ledger *ledger)
{
    DipPowerSet friends = 0;
    for (guint i = 0; i < ledger->pacts->len; i++) {
        const Pact *pact = ledger_pact(ledger, i);
        if (pact->state == PACT_AGREED && deal_is_friendship(&pact->deal))
            friends |= DIP_POWER_BIT(pact->party);
    }
    return friends;
}

DipPowerSet ledger_enemies(const Ledger *ledger)
{
    DipPowerSet enemies = 0;
    for (guint i = 0; i < ledger->pacts->len; i++) {
        const Pact *pact = ledger_pact(ledger, i);
        if (pact->state == PACT_AGREED && pact->deal.kind == DIP_DEAL_ALLIANCE)
            enemies |= DIP_POWER_BIT(pact->deal.against);
    }
    return enemies;
}

double ledger_trust(const Ledger *ledger, DipPower power)
{
    const Account *account = &ledger->accounts[power];
    double credit = 2 + 0.5 * MIN(account->kept, MOST_CREDIT);
    double debit = 0.7 + 4.0 * account->broken + 2.0 * account->betrayed + 0.5 * account->grudge;
    return credit / (credit + debit);
}

static void bar_holdings(Vows *vows, const DipPosition *position, DipPower giver, DipPower taker)
{
    for (int at = 0; at < position->variant->province_count; at++) {
        const DipCell *cell = &position->cells[at];
        bool occupied = cell->unit.type && cell->unit.power == taker;
        vows->barred[at] |= cell->owner == taker || (occupied && cell->owner != giver);
    }
}

/* Whoever asks for help with a move promises to make that move. */
static void bind_to_order(Vows *vows, const DipPosition *position, DipOrder order, DipPower giver)
{
    bool helps_move = order.kind == DIP_SUPPORT_MOVE || order.kind == DIP_CONVOY;
    if (order.unit.power != giver && helps_move)
        order = order_to_move(order.target, order.to);
    if (order.unit.power == giver && vows->order_count < MAX_PROMISED_ORDERS &&
        dip_order_check(position, &order, NULL))
        vows->orders[vows->order_count++] = order;
}

void vows_add_deal(Vows *vows, const DipPosition *position, const DipDeal *deal, DipPower giver,
                   DipPower taker)
{
    vows->any |= deal->kind != DIP_DEAL_DRAW;
    if (deal_is_friendship(deal))
        bar_holdings(vows, position, giver, taker);
    else if (deal->kind == DIP_DEAL_DMZ)
        vows->barred[deal->province] = true;
    else if (deal->kind == DIP_DEAL_ORDER && position->phase.kind == DIP_MOVEMENT)
        bind_to_order(vows, position, deal->order, giver);
}

void ledger_vows(const Ledger *ledger, const DipPosition *position, DipPower giver,
                 DipPowerSet parties, Vows *vows)
{
    *vows = (Vows){0};
    for (guint i = 0; i < ledger->pacts->len; i++) {
        const Pact *pact = ledger_pact(ledger, i);
        DipPower taker = (DipPower)(giver == ledger->power ? pact->party : ledger->power);
        if (pact->state == PACT_AGREED && (parties & DIP_POWER_BIT(pact->party)))
            vows_add_deal(vows, position, &pact->deal, giver, taker);
    }
}
