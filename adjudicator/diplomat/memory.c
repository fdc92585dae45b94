/* A player's memory as text. docs/talking.md has the format. */
#include <math.h>

#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomat/mind.h"
#include "adjudicator/diplomat/player.h"

enum { MOST_FIELDS = 8, LARGEST_NUMBER = 1000 * 1000 * 1000, THOUSANDTHS = 1000 };

static const char *const STATES[PACT_STATES] = {"offered", "agreed", "ended"};

static long thousandths(double number)
{
    return lround(number * THOUSANDTHS);
}

static void save_power(GString *out, const DipPlayer *player, char letter, int power)
{
    const Account *account = &player->ledger.accounts[power];
    if (account->made || account->grudge > 0 || account->asked != DIP_NONE)
        g_string_append_printf(out, "account %c %d %d %d %d %ld %d\n", letter, account->made,
                               account->kept, account->broken, account->betrayed,
                               thousandths(account->grudge), account->asked);
    const Rapport *rapport = &player->ledger.rapport[power];
    if (rapport->introduced || rapport->taught || rapport->refusal)
        g_string_append_printf(out, "rapport %c %d %d %s\n", letter, rapport->introduced,
                               rapport->taught, dip_reason_key(rapport->refusal));
}

static void save_pact(GString *out, const DipVariant *variant, const Pact *pact)
{
    const DipDeal *deal = &pact->deal;
    g_string_append_printf(out, "pact %c %s %d %d %s %s ", variant->powers[pact->party].letter,
                           STATES[pact->state], pact->since, pact->rests_on_peace,
                           dip_reason_key(pact->reason), dip_deal_key(deal->kind));
    if (deal->kind == DIP_DEAL_ALLIANCE) {
        g_string_append_c(out, variant->powers[deal->against].letter);
    } else if (deal->kind == DIP_DEAL_DMZ) {
        g_string_append(out, variant->provinces[deal->province].abbreviation);
    } else if (deal->kind == DIP_DEAL_ORDER) {
        const DipOrder *order = &deal->order;
        bool helps = order->kind != DIP_HOLD && order->kind != DIP_MOVE;
        g_string_append_printf(
            out, "%c%c", variant->powers[order->unit.power].letter,
            variant->powers[helps ? order->target.power : order->unit.power].letter);
        dip_order_print(out, variant, order);
    } else {
        g_string_append_c(out, '-');
    }
    g_string_append_c(out, '\n');
}

char *dip_player_save(const DipPlayer *player, const DipVariant *variant)
{
    GString *out = g_string_new(NULL);
    /* The first number is unused; release 1.0.0 wrote four. */
    g_string_append_printf(out, "phases -1 %d %d %d\n", player->ledger.reviewed, player->spoke,
                           player->ordered);
    for (int power = 0; power < variant->power_count; power++)
        save_power(out, player, variant->powers[power].letter, power);
    for (guint i = 0; i < player->ledger.pacts->len; i++)
        save_pact(out, variant, ledger_pact(&player->ledger, i));
    return g_string_free(out, FALSE);
}

static int number_from(const char *text, int least)
{
    gint64 number = g_ascii_strtoll(text, NULL, 10);
    return (int)CLAMP(number, least, LARGEST_NUMBER);
}

static double fraction_from(const char *text)
{
    return (double)number_from(text, 0) / THOUSANDTHS;
}

static DipReason reason_from(const char *key)
{
    for (int reason = 0; reason < DIP_REASONS; reason++)
        if (g_str_equal(key, dip_reason_key((DipReason)reason)))
            return (DipReason)reason;
    return DIP_REASON_NONE;
}

static DipPower power_lettered(const DipVariant *variant, char letter)
{
    for (int power = 0; power < variant->power_count; power++)
        if (variant->powers[power].letter == letter)
            return (DipPower)power;
    return DIP_NONE;
}

/* The letters of the unit's owner and its target's, and then the order. */
static bool restore_order(const DipVariant *variant, const char *text, DipOrder *order)
{
    DipPower owner = power_lettered(variant, text[0]);
    if (owner == DIP_NONE || power_lettered(variant, text[1]) == DIP_NONE ||
        !dip_order_parse(variant, owner, text + 2, order, NULL))
        return false;
    order->target.power = power_lettered(variant, text[1]);
    return order->kind <= DIP_CONVOY;
}

static bool restore_deal(const DipVariant *variant, const char *key, const char *text,
                         DipDeal *deal)
{
    while (deal->kind < DIP_DEAL_KINDS && !g_str_equal(key, dip_deal_key(deal->kind)))
        deal->kind++;
    deal->against = power_lettered(variant, text[0]);
    deal->province = dip_find_province(variant, text);
    if (deal->kind == DIP_DEAL_ORDER)
        return restore_order(variant, text, &deal->order);
    if (deal->kind == DIP_DEAL_ALLIANCE)
        return deal->against != DIP_NONE;
    return deal->kind == DIP_DEAL_DMZ ? deal->province != DIP_NONE : deal->kind != DIP_DEAL_KINDS;
}

static void restore_pact(Ledger *ledger, const DipVariant *variant, DipPower party, char **fields)
{
    Pact pact = {.party = party,
                 .since = number_from(fields[1], DIP_NONE),
                 .rests_on_peace = number_from(fields[2], 0)};
    while (pact.state < PACT_STATES && !g_str_equal(fields[0], STATES[pact.state]))
        pact.state++;
    pact.reason = reason_from(fields[3]);
    if (pact.state != PACT_STATES && restore_deal(variant, fields[4], fields[5], &pact.deal))
        g_array_append_val(ledger->pacts, pact);
}

static void restore_line(DipPlayer *player, const DipVariant *variant, char **fields)
{
    guint count = g_strv_length(fields);
    if (count == 5 && g_str_equal(fields[0], "phases")) {
        player->ledger.reviewed = number_from(fields[2], DIP_NONE);
        player->spoke = number_from(fields[3], DIP_NONE);
        player->ordered = number_from(fields[4], DIP_NONE);
        return;
    }
    DipPower power = power_lettered(variant, (char)(count > 1 ? fields[1][0] : 0));
    if (power == DIP_NONE || power == player->power)
        return;
    if (count == 5 && g_str_equal(fields[0], "rapport"))
        player->ledger.rapport[power] =
            (Rapport){number_from(fields[2], 0), number_from(fields[3], 0), reason_from(fields[4])};
    else if (count == MOST_FIELDS && g_str_equal(fields[0], "account"))
        player->ledger.accounts[power] = (Account){
            number_from(fields[2], 0), number_from(fields[3], 0), number_from(fields[4], 0),
            number_from(fields[5], 0), fraction_from(fields[6]),  number_from(fields[7], DIP_NONE)};
    else if (count == MOST_FIELDS && g_str_equal(fields[0], "pact"))
        restore_pact(&player->ledger, variant, power, fields + 2);
}

void dip_player_restore(DipPlayer *player, const DipVariant *variant, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, " ", MOST_FIELDS);
        restore_line(player, variant, fields);
    }
}
