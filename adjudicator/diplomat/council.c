#include "adjudicator/diplomat/council.h"

#include "adjudicator/diplomat/player.h"

enum { NEIGHBOR_STEPS = 2, MOST_PACTS_WITH_ONE = 12 };

static const double LEAST_TRUST = 0.5;
static const double FAVOR_WORTH = 0.6; /* in centers, for a friend that is wholly trusted */
static const double FAVOR_SHARE = 0.1; /* of the work, for each of the two plans compared */

Council council_open(DipPlayer *player, const DipRecord *record, const DipEffort *effort, Rng *rng)
{
    mind_catch_up(player, record, rng);
    const DipPosition *position = &dip_record_last(record)->position;
    Council council = {.player = player,
                       .ledger = &player->ledger,
                       .record = record,
                       .position = position,
                       .phase = dip_phase_index(position->phase),
                       .effort = effort,
                       .rng = rng};
    dip_position_count(position, &council.counts);
    return council;
}

DipPowerSet council_neighbors(const Council *council, DipPower power)
{
    const Atlas *atlas = council->player->atlas;
    DipPowerSet neighbors = 0;
    for (int at = 0; at < atlas->variant->province_count; at++) {
        DipUnit unit = council->position->cells[at].unit;
        for (int center = 0; unit.type && center < atlas->center_count; center++) {
            DipPower owner = council->position->cells[atlas->centers[center]].owner;
            if (owner != DIP_NONE && (owner == power || unit.power == power) &&
                atlas_steps_to_centers(atlas, unit)[center] <= NEIGHBOR_STEPS)
                neighbors |= DIP_POWER_BIT(owner) | DIP_POWER_BIT(unit.power);
        }
    }
    return neighbors & ~DIP_POWER_BIT(power);
}

bool council_has_room(const Council *council, DipPower party)
{
    DipPowerSet spared = ledger_friends(council->ledger) | DIP_POWER_BIT(party);
    return (council_neighbors(council, council->player->power) & ~spared) != 0;
}

bool council_fears(const Council *council, DipPower power)
{
    int theirs = council->counts.centers[power];
    return theirs > council->counts.centers[council->player->power] &&
           is_near_victory(council->position, theirs);
}

bool council_trusts(const Council *council, DipPower power)
{
    return ledger_trust(council->ledger, power) >= LEAST_TRUST;
}

/* Whether one stands in the other's center, which peace would hand over. */
static bool is_entangled(const Council *council, DipPower party)
{
    DipPowerSet both = DIP_POWER_BIT(party) | DIP_POWER_BIT(council->player->power);
    for (int at = 0; at < council->position->variant->province_count; at++) {
        const DipCell *cell = &council->position->cells[at];
        if (cell->unit.type && cell->owner != DIP_NONE &&
            (DIP_POWER_BIT(cell->owner) | DIP_POWER_BIT(cell->unit.power)) == both)
            return true;
    }
    return false;
}

static bool is_friend(const Council *council, DipPower power)
{
    return ledger_friends(council->ledger) & DIP_POWER_BIT(power);
}

static DipReason object_to_peace(const Council *council, DipPower party)
{
    if (is_friend(council, party))
        return DIP_REASON_NONE;
    if (ledger_enemies(council->ledger) & DIP_POWER_BIT(party))
        return DIP_REASON_OTHER_SIDE;
    if (is_entangled(council, party))
        return DIP_REASON_ENTANGLED;
    bool outgunned =
        council->counts.units[party] > 2 * council->counts.units[council->player->power];
    return outgunned || council_has_room(council, party) ? DIP_REASON_NONE : DIP_REASON_NO_ROOM;
}

static DipReason object_to_alliance(const Council *council, DipPower party, DipPower against)
{
    if (against == party || against == council->player->power || !council->counts.centers[against])
        return DIP_REASON_IMPOSSIBLE;
    return is_friend(council, against) ? DIP_REASON_FRIEND : object_to_peace(council, party);
}

static DipReason object_to_dmz(const Council *council, DipPower party, DipProvince province)
{
    const DipCell *cell = &council->position->cells[province];
    if (cell->unit.type)
        return DIP_REASON_OCCUPIED;
    if (!council->position->variant->provinces[province].center)
        return DIP_REASON_NONE;
    bool conceded = cell->owner == party && is_friend(council, party);
    return conceded ? DIP_REASON_NONE : DIP_REASON_CENTER;
}

static double cost_of(const Council *council, DipPower party, const DipDeal *deal, const Vows *vows)
{
    g_auto(Situation) situation = mind_situation(council->player, council->position);
    vows_add_deal(&situation.beliefs[party].vows, council->position, deal, party, situation.power);
    g_autoptr(Search) search = search_new(&situation, council->effort, council->rng);
    DipOrder unbound[DIP_MAX_PROVINCES], bound[DIP_MAX_PROVINCES];
    search_plan(search, FAVOR_SHARE, unbound);
    return -search_alternative(search, FAVOR_SHARE, vows, unbound, bound);
}

static bool clashes(const Council *council, DipPower party, const DipOrder *order)
{
    Vows others, all;
    DipPower me = council->player->power;
    ledger_vows(council->ledger, council->position, me, ~DIP_POWER_BIT(party), &others);
    ledger_vows(council->ledger, council->position, me, EVERY_POWER, &all);
    memcpy(all.barred, others.barred, sizeof all.barred);
    return vows_forbid(&all, council->position->variant, order);
}

/* The other's own order is welcome news, unless it is aimed at me. */
static bool is_aimed_at_me(const Council *council, DipPower party, const DipOrder *order)
{
    Vows peace = {0};
    DipPower me = council->player->power;
    vows_add_deal(&peace, council->position, &(DipDeal){.kind = DIP_DEAL_PEACE}, party, me);
    bool helps_me = order->kind != DIP_MOVE && order->target.power == me;
    return !helps_me && vows_forbid(&peace, council->position->variant, order);
}

static DipReason object_to_order(const Council *council, DipPower party, const DipDeal *deal)
{
    DipPower me = council->player->power, owner = deal->order.unit.power;
    if (owner != me && owner != party)
        return DIP_REASON_IMPOSSIBLE;
    if (is_aimed_at_me(council, party, &deal->order) && owner == party)
        return DIP_REASON_AIMED_AT_ME;
    Vows asked = {0}, vows;
    vows_add_deal(&asked, council->position, deal, me, party);
    if (asked.order_count == 0)
        return DIP_REASON_NONE;
    if (!is_friend(council, party))
        return DIP_REASON_NO_PEACE;
    if (clashes(council, party, &asked.orders[0]))
        return DIP_REASON_PROMISED;
    ledger_vows(council->ledger, council->position, me, EVERY_POWER, &vows);
    if (vows.order_count == MAX_PROMISED_ORDERS)
        return DIP_REASON_TOO_MANY;
    vows_add_deal(&vows, council->position, deal, me, party);
    bool affordable =
        cost_of(council, party, deal, &vows) <= FAVOR_WORTH * ledger_trust(council->ledger, party);
    return affordable ? DIP_REASON_NONE : DIP_REASON_COSTLY;
}

static int count_pacts(const Ledger *ledger, DipPower party)
{
    int count = 0;
    for (guint i = 0; i < ledger->pacts->len; i++)
        count += ledger_pact(ledger, i)->party == party;
    return count;
}

/* Whether keeping a deal with one party would break a deal with another, or the same. */
static bool rules_out(const Council *council, DipPower party, const DipDeal *deal, DipPower other,
                      const DipDeal *other_deal)
{
    if (deal->kind == DIP_DEAL_ALLIANCE && deal->against == other && deal_is_friendship(other_deal))
        return true;
    if (deal->kind != DIP_DEAL_ORDER || (party == other && other_deal->kind != DIP_DEAL_ORDER))
        return false;
    Vows asked = {0}, given = {0};
    DipPower me = council->player->power;
    vows_add_deal(&asked, council->position, deal, me, party);
    vows_add_deal(&given, council->position, other_deal, me, other);
    return asked.order_count && vows_forbid(&given, council->position->variant, &asked.orders[0]);
}

bool council_conflicts(const Council *council, DipPower party, const DipDeal *deal, PactState state)
{
    for (guint i = 0; i < council->ledger->pacts->len; i++) {
        const Pact *pact = ledger_pact(council->ledger, i);
        if (pact->state == state && (rules_out(council, party, deal, pact->party, &pact->deal) ||
                                     rules_out(council, pact->party, &pact->deal, party, deal)))
            return true;
    }
    return false;
}

static DipReason object_to_party(const Council *council, DipPower party)
{
    const Account *account = &council->ledger->accounts[party];
    if (count_pacts(council->ledger, party) >= MOST_PACTS_WITH_ONE)
        return DIP_REASON_TOO_MANY;
    if (council_trusts(council, party))
        return council_fears(council, party) ? DIP_REASON_TOO_STRONG : DIP_REASON_NONE;
    if (account->broken)
        return DIP_REASON_BROKEN;
    return account->betrayed ? DIP_REASON_DISTRUST : DIP_REASON_ATTACKED;
}

static DipReason object_to_terms(const Council *council, DipPower party, const DipDeal *deal)
{
    switch (deal->kind) {
    case DIP_DEAL_PEACE:
        return object_to_peace(council, party);
    case DIP_DEAL_ALLIANCE:
        return object_to_alliance(council, party, deal->against);
    case DIP_DEAL_DMZ:
        return object_to_dmz(council, party, deal->province);
    case DIP_DEAL_ORDER:
        return object_to_order(council, party, deal);
    default:
        return DIP_REASON_IMPOSSIBLE;
    }
}

DipReason council_objection(const Council *council, DipPower party, const DipDeal *deal)
{
    if (deal->kind == DIP_DEAL_DRAW)
        return dip_player_accepts_draw(council->player, council->record) ? DIP_REASON_NONE
                                                                         : DIP_REASON_PLAYING_ON;
    DipReason objection = object_to_party(council, party);
    if (objection == DIP_REASON_NONE)
        objection = object_to_terms(council, party, deal);
    if (objection != DIP_REASON_NONE)
        return objection;
    if (council_conflicts(council, party, deal, PACT_AGREED))
        return DIP_REASON_PROMISED;
    /* An open offer is kept free, so that a yes to it is never too late. */
    return council_conflicts(council, party, deal, PACT_OFFERED) ? DIP_REASON_COURTING
                                                                 : DIP_REASON_NONE;
}
