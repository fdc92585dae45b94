#include "adjudicator/diplomat/opinion.h"

enum { OUT_OF_REACH = 3 }; /* moves */

/* Enough that the search counts a new friend's units as threats. It fades, and does not add up. */
static const double GRUDGE_FOR_SUSPICION = 0.6;
static const double SORE = 0.25; /* the grudge after a recent attack */

static bool is_friend(const Council *council, DipPower power)
{
    return ledger_friends(council->ledger) & DIP_POWER_BIT(power);
}

/* The moves that a power's nearest unit needs to reach a center. */
static int distance(const Council *council, DipPower power, DipProvince center)
{
    const Atlas *atlas = council->player->atlas;
    int least = ATLAS_FAR;
    for (int at = 0; at < atlas->variant->province_count; at++) {
        DipUnit unit = council->position->cells[at].unit;
        if (unit.type && unit.power == power)
            least = MIN(least, atlas_steps_to_centers(atlas, unit)[atlas->center_at[center]]);
    }
    return least;
}

/* The center of one of some owners, or of nobody if they are none, that a power is nearest to. */
static DipProvince nearest_center(const Council *council, DipPower power, DipPowerSet owners,
                                  int within)
{
    const Atlas *atlas = council->player->atlas;
    DipProvince nearest = DIP_NONE;
    for (int center = 0; center < atlas->center_count; center++) {
        DipProvince province = atlas->centers[center];
        DipPower owner = council->position->cells[province].owner;
        bool wanted = owner == DIP_NONE ? !owners : (owners & DIP_POWER_BIT(owner)) != 0;
        if (wanted && distance(council, power, province) <= within) {
            within = distance(council, power, province) - 1;
            nearest = province;
        }
    }
    return nearest;
}

static DipPower common_enemy(const Council *council, DipPower party)
{
    for (int power = 0; power < council->position->variant->power_count; power++) {
        DipDeal deal = {.kind = DIP_DEAL_ALLIANCE, .against = (DipPower)power};
        const Pact *pact = ledger_find(council->ledger, party, &deal);
        if (pact && pact->state == PACT_AGREED)
            return deal.against;
    }
    return DIP_NONE;
}

DipReply opinion_of_plans(const Council *council, DipPower party)
{
    DipPower me = council->player->power, enemy = common_enemy(council, party);
    if (!council_trusts(council, party))
        return reply_of("plans_secret", DIP_NONE, DIP_NONE);
    DipProvince aim = nearest_center(council, me, 0, OUT_OF_REACH - 1);
    if (enemy != DIP_NONE)
        return reply_of("plans_war", enemy,
                        nearest_center(council, me, DIP_POWER_BIT(enemy), OUT_OF_REACH));
    if (aim != DIP_NONE)
        return reply_of("plans_neutral", DIP_NONE, aim);
    if (!is_friend(council, party))
        return reply_of("plans_guarded", DIP_NONE, DIP_NONE);
    aim = nearest_center(council, me, ~(ledger_friends(council->ledger) | DIP_POWER_BIT(me)),
                         OUT_OF_REACH);
    if (aim == DIP_NONE)
        return reply_of("plans_none", DIP_NONE, DIP_NONE);
    return reply_of("plans_war", council->position->cells[aim].owner, aim);
}

DipReply opinion_of_claim(const Council *council, DipPower party, DipProvince province)
{
    DipPower me = council->player->power, owner = council->position->cells[province].owner;
    if (!council->position->variant->provinces[province].center)
        return reply_of("claim_no_center", DIP_NONE, province);
    if (owner == me)
        return reply_of("claim_mine", DIP_NONE, province);
    if (owner == party)
        return reply_of(is_friend(council, party) ? "claim_yours" : "claim_yours_for_now", DIP_NONE,
                        province);
    int mine = distance(council, me, province), theirs = distance(council, party, province);
    if (mine >= OUT_OF_REACH || (owner != DIP_NONE && is_friend(council, owner)))
        return reply_of("claim_none", DIP_NONE, province);
    const char *key = mine < theirs   ? "claim_nearer"
                      : mine > theirs ? "claim_farther"
                                      : "claim_even";
    return reply_of(key, DIP_NONE, province);
}

DipReply opinion_of_power(const Council *council, DipPower party, DipPower power)
{
    const Account *account = &council->ledger->accounts[power];
    const char *key = "opinion_none";
    if (council_fears(council, power))
        key = "opinion_leader";
    else if (account->broken)
        key = "opinion_liar";
    else if (!is_friend(council, party))
        key = "opinion_secret";
    else if (is_friend(council, power))
        key = "opinion_friend";
    else if (account->grudge >= SORE || ledger_enemies(council->ledger) & DIP_POWER_BIT(power))
        key = "opinion_foe";
    return reply_of(key, power, DIP_NONE);
}

/* Where its last moves went into `province`, or else into a party's holdings; or DIP_NONE. */
static DipProvince last_move_against(const Council *council, DipPower party, DipProvince province,
                                     bool *hostile)
{
    const DipStep *step = NULL;
    for (size_t i = council->record->steps->len - 1; !step && i-- > 0;)
        if (dip_record_step(council->record, i)->position.phase.kind == DIP_MOVEMENT)
            step = dip_record_step(council->record, i);
    for (guint i = 0; step && i < step->orders->len; i++) {
        const DipOrder *order = &g_array_index(step->orders, DipOrder, i);
        if (order->unit.power != council->player->power ||
            (order->kind != DIP_MOVE && order->kind != DIP_SUPPORT_MOVE))
            continue;
        DipProvince to = dip_province_of(step->position.variant, order->to);
        const DipCell *cell = &step->position.cells[to];
        *hostile = cell->owner == party || (cell->unit.type && cell->unit.power == party);
        if (province == DIP_NONE ? *hostile : to == province)
            return to;
    }
    return DIP_NONE;
}

DipReply opinion_of_conduct(const Council *council, DipPower party, DipProvince province)
{
    const Account *account = &council->ledger->accounts[party];
    DipReason refusal = council->ledger->rapport[party].refusal;
    bool hostile = false;
    DipProvince to = last_move_against(council, party, province, &hostile);
    if (to == DIP_NONE && province == DIP_NONE && refusal)
        return (DipReply){"why_refused", DIP_NONE, DIP_NONE, .reason = refusal};
    if (to == DIP_NONE)
        return reply_of("why_nothing", DIP_NONE, province);
    const char *key = "why_no_deal";
    if (!hostile)
        key = "why_position";
    else if (council_fears(council, party))
        key = "why_leader";
    else if (account->betrayed && !is_friend(council, party))
        key = "why_stab";
    else if (account->broken || account->grudge >= SORE)
        key = "why_revenge";
    else if (ledger_enemies(council->ledger) & DIP_POWER_BIT(party))
        key = "why_ally";
    return reply_of(key, DIP_NONE, to);
}

DipReply opinion_of_warning(Council *council, DipPower party, DipPower accused, bool *heeded)
{
    Account *account = &council->ledger->accounts[accused];
    if (council_fears(council, accused))
        return reply_of("opinion_leader", accused, DIP_NONE);
    if (!council_trusts(council, party))
        return reply_of("warning_distrusted", accused, DIP_NONE);
    DipProvince exposed =
        nearest_center(council, accused, DIP_POWER_BIT(council->player->power), 1);
    if (exposed == DIP_NONE)
        return reply_of("warning_far", accused, DIP_NONE);
    if (is_friend(council, accused) && account->kept > council->ledger->accounts[party].kept &&
        ledger_trust(council->ledger, accused) > ledger_trust(council->ledger, party))
        return reply_of("warning_doubted", accused, DIP_NONE);
    *heeded |= account->grudge < GRUDGE_FOR_SUSPICION;
    account->grudge = MAX(account->grudge, GRUDGE_FOR_SUSPICION);
    return reply_of("warning_heeded", accused, exposed);
}
