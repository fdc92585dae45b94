/* What a diplomat says unasked. */
#include "adjudicator/diplomat/council.h"
#include "adjudicator/diplomat/negotiate.h"

enum { MOST_OVERTURES = 2, PHASES_BETWEEN_OVERTURES = 2 * DIP_PHASES_A_YEAR };

static const double REQUEST_SHARE = 0.25; /* of the work, to find a move that needs support */

static void propose(Council *council, DipPower party, DipDeal deal, DipReason reason, GArray *said)
{
    if (ledger_find(council->ledger, party, &deal) ||
        council_conflicts(council, party, &deal, PACT_OFFERED) ||
        council_conflicts(council, party, &deal, PACT_AGREED))
        return;
    ledger_enter(council->ledger, party, &deal, PACT_OFFERED, council->phase);
    DipMessage message = {party, DIP_PROPOSE, deal, reason};
    g_array_append_val(said, message);
}

/* The one of a set with the fewest centers (sign -1) or the most (1), or DIP_NONE. */
static DipPower extreme(const Council *council, DipPowerSet powers, int sign)
{
    const int *centers = council->counts.centers;
    DipPower best = DIP_NONE;
    for (int power = 0; power < council->position->variant->power_count; power++)
        if (powers_have(powers, power) &&
            (best == DIP_NONE || sign * centers[power] > sign * centers[best]))
            best = (DipPower)power;
    return best;
}

static void end_outworn_friendships(Council *council)
{
    const DipDeal peace = {.kind = DIP_DEAL_PEACE};
    DipPower me = council->player->power;
    for (int power = 0; power < council->position->variant->power_count; power++)
        if (council_fears(council, (DipPower)power))
            ledger_end(council->ledger, (DipPower)power, &peace, DIP_REASON_TOO_STRONG);
    DipPower weakest = extreme(council, council_neighbors(council, me), -1);
    if (weakest != DIP_NONE && !council_has_room(council, me) &&
        council->counts.units[weakest] < council->counts.units[me])
        ledger_end(council->ledger, weakest, &peace, DIP_REASON_NO_ROOM);
}

static void give_notices(Ledger *ledger, DipPowerSet hearers, GArray *said)
{
    for (guint i = 0; i < ledger->pacts->len; i++) {
        const Pact *pact = ledger_pact(ledger, i);
        if (pact->state != PACT_ENDED || !powers_have(hearers, pact->party))
            continue;
        DipMessage message = {pact->party, DIP_CANCEL, pact->deal, pact->reason};
        g_array_append_val(said, message);
        g_array_remove_index(ledger->pacts, i--);
    }
}

/* An alliance if there is a neighbor that both can reach, and otherwise peace. */
static DipDeal overture_to(const Council *council, DipPower party, DipPowerSet rivals)
{
    DipPower common = extreme(council, rivals & council_neighbors(council, party), 1);
    if (common == DIP_NONE || !council->counts.centers[common])
        return (DipDeal){.kind = DIP_DEAL_PEACE};
    return (DipDeal){.kind = DIP_DEAL_ALLIANCE, .against = common};
}

/* The strongest neighbors make the best friends. */
static void make_overtures(Council *council, DipPowerSet hearers, GArray *said)
{
    DipPowerSet rivals =
        council_neighbors(council, council->player->power) & ~ledger_friends(council->ledger);
    DipPowerSet left = rivals & hearers;
    for (int made = 0; left && made < MOST_OVERTURES;) {
        DipPower party = extreme(council, left, 1);
        left &= ~DIP_POWER_BIT(party);
        Account *account = &council->ledger->accounts[party];
        DipDeal deal = overture_to(council, party, rivals);
        bool recent = account->asked != DIP_NONE &&
                      council->phase - account->asked < PHASES_BETWEEN_OVERTURES;
        if (recent || council_objection(council, party, &deal) != DIP_REASON_NONE)
            continue;
        propose(council, party, deal, DIP_REASON_NONE, said);
        account->asked = council->phase;
        rivals &= ~DIP_POWER_BIT(party);
        if (deal.kind == DIP_DEAL_ALLIANCE)
            left &= ~DIP_POWER_BIT(deal.against);
        made++;
    }
}

/* The power that has taken most of its centers in the last year, if it has shrunk; or DIP_NONE. */
static DipPower conqueror(const Council *council)
{
    const DipPosition *then = NULL, *now = council->position;
    for (size_t i = council->record->steps->len; i-- > 0;) {
        then = &dip_record_step(council->record, i)->position;
        if (council->phase - dip_phase_index(then->phase) >= DIP_PHASES_A_YEAR)
            break;
    }
    DipPower me = council->player->power, worst = DIP_NONE;
    int taken[DIP_MAX_POWERS] = {0}, owned = 0;
    for (int at = 0; then && at < now->variant->province_count; at++) {
        DipPower owner = now->cells[at].owner;
        if (then->cells[at].owner != me)
            continue;
        owned++;
        if (owner != me && owner != DIP_NONE &&
            ++taken[owner] > (worst == DIP_NONE ? 0 : taken[worst]))
            worst = owner;
    }
    return (DipPower)(owned > council->counts.centers[me] ? worst : DIP_NONE);
}

/* Once a year, to the powers that can reach its conqueror. */
static void ask_for_help(Council *council, DipPowerSet hearers, GArray *said)
{
    DipDeal deal = {.kind = DIP_DEAL_ALLIANCE, .against = conqueror(council)};
    if (deal.against == DIP_NONE || council->position->phase.season != DIP_SPRING)
        return;
    DipPowerSet left =
        council_neighbors(council, deal.against) & hearers & ~DIP_POWER_BIT(council->player->power);
    for (int made = 0; left && made < MOST_OVERTURES;) {
        DipPower party = extreme(council, left, 1);
        left &= ~DIP_POWER_BIT(party);
        if (council_objection(council, party, &deal) != DIP_REASON_NONE)
            continue;
        propose(council, party, deal, DIP_REASON_LOSING, said);
        council->ledger->accounts[party].asked = council->phase;
        made++;
    }
}

/* An empty province between our centers that no third power is near. */
static bool is_buffer(const Council *council, DipPower party, DipProvince province)
{
    const DipPosition *position = council->position;
    const DipProvinceInfo *info = &position->variant->provinces[province];
    DipPowerSet owners = 0, armed = 0;
    for (int i = 0; i < info->borders.count; i++) {
        const DipCell *cell = &position->cells[info->borders.spots[i]];
        if (cell->owner != DIP_NONE)
            owners |= DIP_POWER_BIT(cell->owner);
        if (cell->unit.type && dip_borders(position->variant, cell->unit, province))
            armed |= DIP_POWER_BIT(cell->unit.power);
    }
    DipPowerSet both = DIP_POWER_BIT(party) | DIP_POWER_BIT(council->player->power);
    return !info->center && !position->cells[province].unit.type && owners == both && armed == both;
}

static void propose_buffer(Council *council, DipPower party, GArray *said)
{
    for (int at = 0; at < council->position->variant->province_count; at++) {
        DipDeal deal = {.kind = DIP_DEAL_DMZ, .province = (DipProvince)at};
        if (is_buffer(council, party, deal.province) &&
            council_objection(council, party, &deal) == DIP_REASON_NONE) {
            propose(council, party, deal, DIP_REASON_NONE, said);
            return;
        }
    }
}

/* Asks for one support for an attack on a center. Returns the friend asked, as a set. */
static DipPowerSet request_support(Council *council, const DipOrder *move, DipPowerSet friends,
                                   GArray *said)
{
    const DipPosition *position = council->position;
    DipProvince to = order_destination(position->variant, move);
    const DipProvinceInfo *info = &position->variant->provinces[to];
    DipUnit defender = position->cells[to].unit;
    if (move->kind != DIP_MOVE || !info->center || !defender.type ||
        defender.power == move->unit.power || !dip_borders(position->variant, move->unit, to))
        return 0;
    for (int i = 0; i < info->borders.count; i++) {
        DipUnit helper = position->cells[info->borders.spots[i]].unit;
        DipOrder support = order_to_support(position->variant, helper, move);
        if (helper.type && powers_have(friends, helper.power) &&
            dip_order_check(position, &support, NULL)) {
            propose(council, helper.power, (DipDeal){.kind = DIP_DEAL_ORDER, .order = support},
                    DIP_REASON_NONE, said);
            return DIP_POWER_BIT(helper.power);
        }
    }
    return 0;
}

static void request_supports(Council *council, DipPowerSet friends, GArray *said)
{
    if (!friends || !force_exists(council->position, council->player->power))
        return;
    g_auto(Situation) situation = mind_situation(council->player, council->position);
    g_autoptr(Search) search = search_new(&situation, council->effort, council->rng);
    DipOrder plan[DIP_MAX_PROVINCES];
    size_t count = search_plan(search, REQUEST_SHARE, plan);
    for (size_t i = 0; i < count; i++)
        friends &= ~request_support(council, &plan[i], friends, said);
}

static void address_friends(Council *council, DipPowerSet friends, GArray *said)
{
    bool spring = council->position->phase.season == DIP_SPRING;
    bool weary = spring && council->position->phase.year % 2 == 0 &&
                 dip_player_accepts_draw(council->player, council->record);
    for (int power = 0; spring && power < council->position->variant->power_count; power++) {
        if (!powers_have(friends, power))
            continue;
        propose_buffer(council, (DipPower)power, said);
        if (weary)
            propose(council, (DipPower)power, (DipDeal){.kind = DIP_DEAL_DRAW}, DIP_REASON_NONE,
                    said);
    }
    request_supports(council, friends, said);
}

void dip_player_speak(DipPlayer *player, const DipRecord *record, DipPowerSet hearers,
                      const DipEffort *effort, Rng *rng, GArray *said)
{
    DipPhase phase = dip_record_last(record)->position.phase;
    if (!mind_searches(player) || phase.kind != DIP_MOVEMENT ||
        player->spoke == dip_phase_index(phase))
        return;
    Council council = council_open(player, record, effort, rng);
    player->spoke = council.phase;
    end_outworn_friendships(&council);
    give_notices(council.ledger, hearers, said);
    ask_for_help(&council, hearers, said);
    make_overtures(&council, hearers, said);
    address_friends(&council, ledger_friends(council.ledger) & hearers, said);
}
