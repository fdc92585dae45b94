/* Brings a ledger up to date with what was really ordered. */
#include "adjudicator/diplomat/ledger.h"

typedef enum { CONDUCT_TRUE, CONDUCT_CARELESS, CONDUCT_FALSE } Conduct;

static const double GRUDGE_FADING = 0.8;
static const double GRUDGE_FOR_ATTACK = 0.3, GRUDGE_FOR_SLIP = 0.7, GRUDGE_FOR_BETRAYAL = 10;

static const DipOutcome *outcome_at(const DipStep *step, guint index)
{
    return &g_array_index(step->outcomes, DipOutcome, index);
}

static bool was_dislodged(const DipStep *step, DipProvince province)
{
    for (guint i = 0; i < step->outcomes->len; i++)
        if (unit_province(&step->position, outcome_at(step, i)->order.unit) == province)
            return outcome_at(step, i)->dislodged_by != DIP_NONE;
    return false;
}

/* Bumping into a friend's unit outside its centers is a slip, unless that unit is dislodged. */
static bool is_slip(const DipStep *step, const DipDeal *deal, const DipOrder *order, DipPower taker)
{
    if (!deal_is_friendship(deal))
        return false;
    DipProvince to = dip_province_of(step->position.variant, order->to);
    return step->position.cells[to].owner != taker && !was_dislodged(step, to);
}

static bool was_agreed(const Ledger *ledger, DipPower party, const DipOrder *order)
{
    const Pact *pact =
        ledger_find(ledger, party, &(DipDeal){.kind = DIP_DEAL_ORDER, .order = *order});
    return pact && pact->state == PACT_AGREED;
}

static bool offends(const Ledger *ledger, const DipVariant *variant, const DipDeal *deal,
                    const Vows *vows, const DipOrder *order, DipPower taker)
{
    DipPower party = (DipPower)(taker == ledger->power ? order->unit.power : taker);
    bool helps =
        deal->kind != DIP_DEAL_ORDER && order->kind != DIP_MOVE && order->target.power == taker;
    return vows_forbid(vows, variant, order) && !helps && !was_agreed(ledger, party, order);
}

bool ledger_forbids(const Ledger *ledger, const DipPosition *position, const Pact *pact,
                    DipOrder order)
{
    Vows vows = {0};
    vows_add_deal(&vows, position, &pact->deal, pact->party, ledger->power);
    order_drop_support_coast(position->variant, &order);
    return offends(ledger, position->variant, &pact->deal, &vows, &order, ledger->power);
}

static Conduct conduct(const Ledger *ledger, const DipStep *step, const DipDeal *deal,
                       DipPower giver, DipPower taker)
{
    Vows vows = {0};
    vows_add_deal(&vows, &step->position, deal, giver, taker);
    Conduct worst = CONDUCT_TRUE;
    for (guint i = 0; i < step->outcomes->len; i++) {
        DipOrder given = outcome_at(step, i)->order;
        order_drop_support_coast(step->position.variant, &given);
        const DipOrder *order = &given;
        if (order->unit.power != giver ||
            !offends(ledger, step->position.variant, deal, &vows, order, taker))
            continue;
        if (!is_slip(step, deal, order, taker))
            return CONDUCT_FALSE;
        worst = CONDUCT_CARELESS;
    }
    return worst;
}

static Conduct conduct_in_all(const Ledger *ledger, const DipStep *step, DipPower party,
                              DipPower giver, int *kept)
{
    DipPower taker = (DipPower)(giver == party ? ledger->power : party);
    Conduct worst = CONDUCT_TRUE;
    for (guint i = 0; i < ledger->pacts->len; i++) {
        const Pact *pact = ledger_pact(ledger, i);
        if (pact->party != party || pact->state != PACT_AGREED || pact->deal.kind == DIP_DEAL_DRAW)
            continue;
        Conduct shown = conduct(ledger, step, &pact->deal, giver, taker);
        worst = MAX(worst, shown);
        /* However many lasting deals there are, they earn as one: kind words are cheap. */
        bool favor = pact->deal.kind == DIP_DEAL_ORDER && pact->deal.order.unit.power == giver &&
                     pact->deal.order.kind == DIP_SUPPORT_MOVE;
        *kept = MAX(*kept, 1 + favor);
    }
    return worst;
}

static void settle(Ledger *ledger, const DipStep *step, DipPower party)
{
    Account *account = &ledger->accounts[party];
    int kept = 0;
    Conduct theirs = conduct_in_all(ledger, step, party, party, &kept);
    Conduct mine = conduct_in_all(ledger, step, party, ledger->power, &(int){0});
    if (step->position.phase.kind == DIP_MOVEMENT) {
        account->grudge *= GRUDGE_FADING;
        account->kept += theirs == CONDUCT_TRUE ? kept : 0;
        /* Even with no deal, a power is expected to leave my centers alone. */
        if (conduct(ledger, step, &(DipDeal){.kind = DIP_DEAL_PEACE}, party, ledger->power) ==
            CONDUCT_FALSE)
            account->grudge += GRUDGE_FOR_ATTACK;
    }
    account->grudge += (theirs == CONDUCT_CARELESS) * GRUDGE_FOR_SLIP;
    account->betrayed += mine == CONDUCT_FALSE;
    if (theirs == CONDUCT_FALSE) {
        account->broken++;
        account->grudge += GRUDGE_FOR_BETRAYAL;
    }
    if (theirs == CONDUCT_FALSE || mine == CONDUCT_FALSE)
        ledger_end(ledger, party, &(DipDeal){.kind = DIP_DEAL_ANY},
                   theirs == CONDUCT_FALSE ? DIP_REASON_BROKEN : DIP_REASON_STABBED);
}

static bool has_run_out(const Pact *pact, int now)
{
    if (pact->deal.kind == DIP_DEAL_ORDER || pact->deal.kind == DIP_DEAL_DRAW)
        return pact->since != now;
    return pact->since > now ||
           (pact->state != PACT_AGREED && now - pact->since >= DIP_PHASES_A_YEAR);
}

static void drop_run_out(Ledger *ledger, int now)
{
    for (guint i = ledger->pacts->len; i-- > 0;)
        if (has_run_out(ledger_pact(ledger, i), now))
            g_array_remove_index(ledger->pacts, i);
}

static bool has_lost_premise(const Ledger *ledger, const Pact *pact, const DipPosition *position,
                             const DipCounts *counts)
{
    if (pact->state == PACT_ENDED)
        return false;
    if (counts->centers[pact->party] + counts->units[pact->party] == 0)
        return true;
    if (pact->deal.kind == DIP_DEAL_ALLIANCE)
        return counts->centers[pact->deal.against] == 0;
    if (pact->deal.kind != DIP_DEAL_DMZ)
        return false;
    DipUnit intruder = position->cells[pact->deal.province].unit;
    return intruder.type && intruder.power != pact->party && intruder.power != ledger->power;
}

static void drop_unfounded(Ledger *ledger, const DipPosition *position)
{
    DipCounts counts;
    dip_position_count(position, &counts);
    for (guint i = 0; i < ledger->pacts->len;) {
        Pact pact = *ledger_pact(ledger, i++);
        if (!has_lost_premise(ledger, &pact, position, &counts))
            continue;
        /* The peace within an alliance outlives its enemy. */
        DipDeal peace = {.kind = DIP_DEAL_PEACE};
        if (pact.deal.kind == DIP_DEAL_ALLIANCE && pact.state == PACT_AGREED &&
            counts.centers[pact.party])
            ledger_enter(ledger, pact.party, &peace, PACT_AGREED, pact.since);
        ledger_end(ledger, pact.party, &pact.deal, DIP_REASON_PREMISE);
        i = 0;
    }
}

void ledger_review(Ledger *ledger, const DipRecord *record)
{
    const DipPosition *position = &dip_record_last(record)->position;
    int now = dip_phase_index(position->phase);
    int first = ledger->reviewed == DIP_NONE ? now - DIP_PHASES_A_YEAR : ledger->reviewed;
    ledger->reviewed = now;
    for (size_t i = 0; i + 1 < record->steps->len; i++) {
        const DipStep *step = dip_record_step(record, i);
        int phase = dip_phase_index(step->position.phase);
        if (phase < first || step->position.phase.kind == DIP_ADJUSTMENT)
            continue;
        for (int party = 0; party < record->variant->power_count; party++)
            if (party != ledger->power)
                settle(ledger, step, (DipPower)party);
        drop_run_out(ledger, now);
    }
    drop_run_out(ledger, now);
    drop_unfounded(ledger, position);
}
