#include "judge/daide/computers.h"

#include "adjudicator/diplomacy/filing.h"
#include "adjudicator/diplomat/negotiate.h"
#include "judge/base/thinking.h"
#include "judge/daide/deals.h"

enum { MOST_DEALS = 12 }; /* in one press, since each takes thought */

static Parties parties_of(const Host *host, DipPower computer, DipPower client)
{
    return (Parties){&host->lexicon, &current_step(host)->position, computer, client};
}

/* All the computers together should leave most of a deadline to the clients. */
static DipEffort start_thinking(const Host *host, Thinking *thinking)
{
    int milliseconds = host->options.milliseconds;
    if (host->options.seconds)
        milliseconds = MIN(milliseconds, host->options.seconds * 250 / host->options.computers);
    return thinking_start(thinking, milliseconds);
}

static void hear(Host *host, DipPower hearer, const DipMessage *heard, GArray *said)
{
    HostSeat *seat = &host->seats[hearer];
    Thinking thinking;
    DipEffort effort = start_thinking(host, &thinking);
    bool changed =
        dip_player_hear(seat->computer, host->record, heard, &effort, &host->options.rng, said);
    if (changed && !is_past_deadline(host))
        seat->has_thought = false;
}

static void say_to_client(Host *host, DipPower speaker, const DipMessage *message)
{
    static const DaideToken answers[] = {
        [DIP_ACCEPT] = YES, [DIP_DECLINE] = REJ, [DIP_CANCEL] = CCL};
    Parties parties = parties_of(host, speaker, message->party);
    g_autoptr(Message) press = message_new();
    if (message->act != DIP_PROPOSE)
        PUT(press, answers[message->act], BRA);
    PUT(press, PRP);
    put_deal(press, &parties, &message->deal);
    if (message->act != DIP_PROPOSE)
        PUT(press, KET);
    tell_press(host, message->party, speaker, TOKENS(power_token(message->party)),
               message_span(press));
}

/* Delivers a computer's DipMessages, and other computers' answers to them. */
static void deliver(Host *host, DipPower speaker, const GArray *said)
{
    for (guint i = 0; i < said->len; i++) {
        DipMessage message = g_array_index(said, DipMessage, i);
        DipPower hearer = message.party;
        if (!host->seats[hearer].computer) {
            say_to_client(host, speaker, &message);
            continue;
        }
        g_autoptr(GArray) answers = g_array_new(FALSE, FALSE, sizeof(DipMessage));
        message.party = speaker;
        hear(host, hearer, &message, answers);
        deliver(host, hearer, answers);
    }
}

static void speak(Host *host, DipPower speaker)
{
    DipPowerSet hearers = survivors(host) & ~DIP_POWER_BIT(speaker);
    for (int power = 0; power < host->seat_count; power++) {
        const HostSeat *seat = &host->seats[power];
        if (seat->no_press || (!seat->client && !seat->computer))
            hearers &= ~DIP_POWER_BIT(power);
    }
    Thinking thinking;
    DipEffort effort = start_thinking(host, &thinking);
    g_autoptr(GArray) said = g_array_new(FALSE, FALSE, sizeof(DipMessage));
    host->seats[speaker].has_spoken = true;
    dip_player_speak(host->seats[speaker].computer, host->record, hearers, &effort,
                     &host->options.rng, said);
    deliver(host, speaker, said);
}

static void think(Host *host, DipPower power)
{
    Thinking thinking;
    DipEffort effort = start_thinking(host, &thinking);
    DipOrder orders[DIP_MAX_PROVINCES];
    size_t count = dip_player_orders(host->seats[power].computer, host->record, &effort,
                                     &host->options.rng, orders);
    host->seats[power].has_thought = true;
    dip_withdraw_orders(current_step(host), power);
    for (size_t i = 0; i < count; i++)
        if (dip_order_check(&current_step(host)->position, &orders[i], NULL))
            dip_file_order(current_step(host), &orders[i]);
}

bool computers_work(Host *host)
{
    DipPowerSet alive = survivors(host);
    DipPower thinker = DIP_NONE;
    for (int power = 0; power < host->seat_count; power++) {
        const HostSeat *seat = &host->seats[power];
        if (!seat->computer || !(alive & DIP_POWER_BIT(power)))
            continue;
        if (!seat->has_spoken && !host->options.no_press) {
            speak(host, (DipPower)power);
            return true;
        }
        if (!seat->has_thought)
            thinker = (DipPower)power;
    }
    if (thinker != DIP_NONE)
        think(host, thinker);
    return thinker != DIP_NONE;
}

static bool has_acceptance(const GArray *said)
{
    for (guint i = 0; i < said->len; i++)
        if (g_array_index(said, DipMessage, i).act == DIP_ACCEPT)
            return true;
    return false;
}

/* Tells the computer of each part of a deal. Returns false if it cannot be put to it, or if it is a
 * proposal of which it declines a part. */
static bool put_to_computer(Host *host, const Parties *parties, DipAct act, Span deal)
{
    g_autoptr(GArray) deals = g_array_new(FALSE, FALSE, sizeof(DipDeal));
    if (!read_deals(parties, deal, deals) || deals->len > MOST_DEALS)
        return false;
    for (guint i = 0; i < deals->len; i++) {
        DipMessage heard = {parties->client, act, g_array_index(deals, DipDeal, i),
                            DIP_REASON_NONE};
        g_autoptr(GArray) said = g_array_new(FALSE, FALSE, sizeof(DipMessage));
        hear(host, parties->computer, &heard, said);
        if (act == DIP_PROPOSE && !has_acceptance(said))
            return false;
    }
    return true;
}

static bool is_denial(Span deal)
{
    return span_peek(deal) == NOT || span_peek(deal) == NAR;
}

/* The inside of the brackets that follow a span's first token. */
static Span argument_of(Span span)
{
    span_take(&span);
    return span_take_item(&span);
}

/* A deal of several parts is taken whole or not at all. */
static bool accepts(Host *host, const Parties *parties, Span deal)
{
    if (is_denial(deal))
        return put_to_computer(host, parties, DIP_CANCEL, argument_of(deal)) &&
               span_peek(deal) == NAR;
    DipPlayer **player = &host->seats[parties->computer].computer;
    g_autofree char *before = dip_player_save(*player, host->record->variant);
    if (put_to_computer(host, parties, DIP_PROPOSE, deal))
        return true;
    dip_player_free(*player);
    *player = dip_player_new(host->options.player, parties->computer);
    dip_player_restore(*player, host->record->variant, before);
    return false;
}

static void answer(Host *host, const Parties *parties, DaideToken head, Span inside)
{
    g_autoptr(Message) press = message_new();
    PUT(press, head);
    message_add_group(press, inside);
    tell_press(host, parties->client, parties->computer, TOKENS(power_token(parties->client)),
               message_span(press));
}

/* Of alternatives it takes the first that it likes, and then states which that was. */
static void answer_proposal(Host *host, const Parties *parties, Span press)
{
    Span deal = argument_of(press);
    if (span_peek(deal) != ORR) {
        answer(host, parties, accepts(host, parties, deal) ? YES : REJ, press);
        return;
    }
    span_take(&deal);
    for (int tried = 0; deal.count && tried < MOST_DEALS; tried++) {
        Span part = span_take_item(&deal);
        if (accepts(host, parties, part)) {
            answer(host, parties, YES, press);
            answer(host, parties, FCT, part);
            return;
        }
    }
    answer(host, parties, REJ, press);
}

static DipAct act_of(DaideToken answer)
{
    if (answer == CCL)
        return DIP_CANCEL;
    return answer == YES ? DIP_ACCEPT : DIP_DECLINE;
}

void computer_hears(Host *host, DipPower computer, DipPower client, Span press)
{
    Parties parties = parties_of(host, computer, client);
    DaideToken head = span_peek(press);
    Span about = argument_of(press);
    if (head == CCL && span_peek(about) == YES)
        about = argument_of(about);
    if (head == TRY)
        host->seats[client].no_press = about.count == 0;
    else if (head == PRP)
        answer_proposal(host, &parties, press);
    else if (head == FCT && is_denial(about))
        put_to_computer(host, &parties, DIP_CANCEL, argument_of(about));
    else if (head != HUH && span_peek(about) == PRP)
        put_to_computer(host, &parties, act_of(head), argument_of(about));
}
