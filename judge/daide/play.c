#include "judge/daide/play.h"

#include "adjudicator/diplomacy/advance.h"
#include "adjudicator/diplomacy/filing.h"
#include "judge/base/entropy.h"
#include "judge/daide/computers.h"
#include "judge/daide/terms.h"
#include "judge/daide/views.h"

enum { LEVEL = 30, SECOND = 1000 };

/* Most clients send even the orders in which they have no choice, and a few never do. */
enum { FORCED_ORDERS_WAIT = 10 * SECOND };

static int seconds_left(const Host *host)
{
    return (int)MAX(0, (host->deadline - host->now + SECOND - 1) / SECOND);
}

void tell_time(Host *host, Client *client)
{
    if (host->options.seconds)
        tell_about(host, client, TME, TOKENS(token_from_integer(seconds_left(host))));
}

void tell_hello(Host *host, Client *client)
{
    int passcode = client->power == DIP_NONE ? 1 : host->seats[client->power].passcode;
    DaideToken limit = token_from_integer(host->options.seconds);
    Message *message = message_new();
    PUT(message, HLO, BRA, power_token(client->power), KET, BRA, token_from_integer(passcode), KET);
    PUT(message, BRA, BRA, LVL, host->options.no_press ? 0 : LEVEL, KET);
    if (host->options.seconds)
        PUT(message, BRA, MTL, limit, KET, BRA, RTL, limit, KET, BRA, BTL, limit, KET);
    PUT(message, KET);
    tell_new(host, client, message);
}

void welcome(Host *host, Client *client)
{
    const DipPosition *position = &current_step(host)->position;
    client->welcomed = true;
    tell_hello(host, client);
    tell_new(host, client, view_centers(&host->lexicon, position));
    tell_new(host, client, view_units(&host->lexicon, position));
    tell_time(host, client);
}

void tell_results(Host *host, Client *client, guint step)
{
    g_autoptr(GPtrArray) results =
        view_results(&host->lexicon, dip_record_step(host->record, step));
    for (guint i = 0; i < results->len; i++)
        tell(host, client, message_span(results->pdata[i]));
}

static void begin_phase(Host *host)
{
    host->deadline = host->now + (int64_t)host->options.seconds * SECOND;
    host->seconds_told = host->options.seconds;
    host->last_call = false;
    host->opened = host->now;
    for (int power = 0; power < host->seat_count; power++) {
        HostSeat *seat = &host->seats[power];
        seat->waits = seat->wants_draw = seat->has_spoken = seat->has_thought = false;
    }
}

static void fill_seat(Host *host, int power, Rng *secret)
{
    HostSeat *seat = &host->seats[power];
    if (!seat->client)
        seat->computer = dip_player_new(host->options.player, (DipPower)power);
    seat->name =
        g_strdup(seat->client ? seat->client->name : dip_player_name(host->options.player));
    seat->version = g_strdup(seat->client ? seat->client->version : JUDGE_VERSION);
    seat->passcode = 1 + (int)rng_below(secret, MOST_TOKEN_INTEGER);
    g_free(host->record->players[power]);
    host->record->players[power] = g_strcanon(g_strdup(*seat->name ? seat->name : "_"),
                                              G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_');
}

void start_if_full(Host *host)
{
    int vacant = 0;
    for (int power = 0; power < host->seat_count; power++)
        vacant += !host->seats[power].client;
    if (host->stage != HOST_FORMING || vacant > host->options.computers)
        return;
    Rng secret = entropy_rng();
    for (int power = 0; power < host->seat_count; power++)
        fill_seat(host, power, &secret);
    host->stage = HOST_PLAYING;
    host->record->draw = 0;
    begin_phase(host);
    for (guint i = 0; i < host->clients->len; i++)
        if (has_joined(host->clients->pdata[i]))
            welcome(host, host->clients->pdata[i]);
}

static int centers_in(const DipStep *step, int power)
{
    DipCounts counts;
    dip_position_count(&step->position, &counts);
    return counts.centers[power];
}

/* The year in which a power lost its last center. */
static int year_of_elimination(const DipRecord *record, int power)
{
    guint step = record->steps->len - 1;
    while (step > 0 && centers_in(dip_record_step(record, step), power) == 0)
        step--;
    return dip_record_step(record, step)->position.phase.year;
}

static Message *view_summary(const Host *host, DipPhase last)
{
    Message *message = message_new();
    PUT(message, SMR);
    put_turn(message, last);
    for (int power = 0; power < host->seat_count; power++) {
        int centers = centers_in(current_step(host), power);
        PUT(message, BRA, power_token(power));
        message_add_text(message, host->seats[power].name);
        message_add_text(message, host->seats[power].version);
        PUT(message, token_from_integer(centers));
        if (centers == 0)
            PUT(message, token_from_integer(year_of_elimination(host->record, power)));
        PUT(message, KET);
    }
    return message;
}

static void tell_ending(Host *host, DipPhase last)
{
    if (host->record->solo == DIP_NONE) {
        host->record->draw = survivors(host);
        tell(host, NULL, TOKENS(DRW));
    } else {
        tell_about(host, NULL, SLO, TOKENS(power_token(host->record->solo)));
    }
    tell_new(host, NULL, view_summary(host, last));
}

void draw_if_agreed(Host *host)
{
    DipPowerSet voters = survivors(host);
    for (int power = 0; power < host->seat_count; power++) {
        const HostSeat *seat = &host->seats[power];
        if ((voters & DIP_POWER_BIT(power)) &&
            !(seat->computer ? dip_player_accepts_draw(seat->computer, host->record)
                             : seat->wants_draw))
            return;
    }
    tell_ending(host, current_step(host)->position.phase);
    dismiss_all(host);
}

static void run_phase(Host *host)
{
    guint index = host->record->steps->len - 1;
    for (int power = 0; power < host->seat_count; power++)
        if (host->seats[power].client && !dip_orders_complete(current_step(host), (DipPower)power))
            set_disorder(host, power, true);
    dip_record_play(host->record);
    const DipPosition *before = &dip_record_step(host->record, index)->position;
    const DipPosition *after = &current_step(host)->position;
    bool over = host->record->solo != DIP_NONE || after->phase.year > host->options.until;

    tell_results(host, NULL, index);
    if (over || dip_centers_changed_hands(before, after))
        tell_new(host, NULL, view_centers(&host->lexicon, after));
    if (over)
        tell_ending(host, before->phase);
    tell_new(host, NULL, view_units(&host->lexicon, after));
    if (over) {
        dismiss_all(host);
        return;
    }
    begin_phase(host);
    tell_time(host, NULL);
}

/* With every survivor disconnected, the game waits for one to come back. */
static bool all_are_ready(const Host *host)
{
    DipPowerSet alive = survivors(host);
    bool anyone = false;
    for (int power = 0; power < host->seat_count; power++) {
        const HostSeat *seat = &host->seats[power];
        if (!(alive & DIP_POWER_BIT(power)))
            continue;
        if (seat->client &&
            (seat->waits || !dip_orders_complete(current_step(host), (DipPower)power)))
            return false;
        anyone |= seat->client || seat->computer;
    }
    return anyone;
}

/* Whether a client has yet to waive a build that it has no room for, or to remove its last units.
 * If the phase ran without them, those orders would arrive in the spring. */
static bool awaits_forced_orders(const Host *host)
{
    for (int power = 0; power < host->seat_count; power++) {
        DipAdjustment left = dip_adjustments_left(current_step(host), (DipPower)power);
        if (host->seats[power].client && left.unusable + left.removals > 0)
            return host->now < host->opened + FORCED_ORDERS_WAIT;
    }
    return false;
}

static void ring_alarms(Host *host)
{
    while (host->seconds_told > seconds_left(host)) {
        host->seconds_told--;
        for (guint i = 0; i < host->clients->len; i++) {
            Client *client = host->clients->pdata[i];
            if (has_joined(client) && client->alarms[host->seconds_told])
                tell_about(host, client, TME, TOKENS(token_from_integer(host->seconds_told)));
        }
    }
}

int64_t play_on(Host *host)
{
    start_if_full(host);
    if (host->stage != HOST_PLAYING)
        return INT64_MAX;
    ring_alarms(host);
    if (computers_work(host))
        return host->now;
    bool lingers = awaits_forced_orders(host);
    if ((all_are_ready(host) && !lingers) || host->last_call) {
        run_phase(host);
        return host->now;
    }
    /* Orders that came in time may lie unread, if a computer was answering another's press. */
    host->last_call = is_past_deadline(host);
    if (host->last_call)
        return host->now;
    int64_t next = lingers ? host->opened + FORCED_ORDERS_WAIT : INT64_MAX;
    if (!host->options.seconds)
        return next;
    return MIN(next, host->deadline - (int64_t)(host->seconds_told - 1) * SECOND);
}
