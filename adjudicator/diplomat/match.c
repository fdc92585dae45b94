#include "adjudicator/diplomat/match.h"

#include "adjudicator/diplomat/negotiate.h"

/* Delivers what one power said, and each answer to it. */
static void deliver(const DipMatch *match, const DipRecord *record, DipPower speaker,
                    const GArray *said, Rng *rng)
{
    for (guint i = 0; i < said->len; i++) {
        DipMessage message = g_array_index(said, DipMessage, i);
        DipPower hearer = message.party;
        message.party = speaker;
        g_autoptr(GArray) answers = g_array_new(FALSE, FALSE, sizeof(DipMessage));
        DipEffort effort = match->allot(match->data);
        dip_player_hear(match->players[hearer], record, &message, &effort, rng, answers);
        deliver(match, record, hearer, answers, rng);
    }
}

static void negotiate(const DipMatch *match, const DipRecord *record, Rng *rng)
{
    for (int power = 0; power < record->variant->power_count; power++) {
        if (!(match->talkers & DIP_POWER_BIT(power)))
            continue;
        g_autoptr(GArray) said = g_array_new(FALSE, FALSE, sizeof(DipMessage));
        DipEffort effort = match->allot(match->data);
        dip_player_speak(match->players[power], record, match->talkers & ~DIP_POWER_BIT(power),
                         &effort, rng, said);
        deliver(match, record, (DipPower)power, said, rng);
    }
}

static void play_phase(const DipMatch *match, DipRecord *record, Rng *rng)
{
    negotiate(match, record, rng);
    for (int power = 0; power < record->variant->power_count; power++) {
        DipOrder orders[DIP_MAX_PROVINCES];
        DipEffort effort = match->allot(match->data);
        size_t count = dip_player_orders(match->players[power], record, &effort, rng, orders);
        for (size_t i = 0; i < count; i++)
            dip_record_add_order(record, &orders[i]);
    }
    dip_record_play(record);
}

void dip_match_play(const DipMatch *match, DipRecord *record, Rng *rng)
{
    while (record->solo == DIP_NONE &&
           dip_record_last(record)->position.phase.year <= match->last_year)
        play_phase(match, record, rng);
    DipCounts counts;
    dip_position_count(&dip_record_last(record)->position, &counts);
    for (int power = 0; record->solo == DIP_NONE && power < record->variant->power_count; power++)
        if (counts.centers[power])
            record->draw |= DIP_POWER_BIT(power);
}
