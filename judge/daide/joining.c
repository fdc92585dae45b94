/* How a connection becomes a player or an observer. */
#include "judge/daide/play.h"
#include "judge/daide/requests.h"

enum { MOST_NAME_LETTERS = 100, MOST_WRONG_PASSCODES = 10 };

/* SMR must have room for every name. */
static char *take_name(Span *span)
{
    Span letters = span_take_item(span);
    letters.count = MIN(letters.count, MOST_NAME_LETTERS);
    return span_text(letters);
}

bool request_map_name(Request *request)
{
    Message *message = message_new();
    PUT(message, MAP);
    message_add_text(message, request->host->record->variant->name);
    tell_new(request->host, request->client, message);
    return true;
}

bool request_name(Request *request)
{
    if (request->host->stage != HOST_FORMING)
        return false;
    request->client->name = take_name(&request->rest);
    request->client->version = take_name(&request->rest);
    request->client->state = CLIENT_NAMED;
    return grant(request) && request_map_name(request);
}

bool request_observe(Request *request)
{
    request->client->state = CLIENT_OBSERVER;
    return grant(request) && request_map_name(request);
}

static void sit(Host *host, Client *client, DipPower power)
{
    client->state = CLIENT_PLAYER;
    client->power = power;
    host->seats[power].client = client;
}

/* The free power that a name such as "TUR:MyBot" asks for, or else the first. */
static DipPower choose_power(const Host *host, const char *name)
{
    DipPower first = DIP_NONE;
    for (int power = host->seat_count - 1; power >= 0; power--) {
        if (host->seats[power].client)
            continue;
        first = (DipPower)power;
        if (g_ascii_strncasecmp(name, host->lexicon.power_names[power], 3) == 0 && name[3] == ':')
            break;
    }
    return first;
}

bool request_accept_map(Request *request)
{
    Host *host = request->host;
    Client *client = request->client;
    if (client->state == CLIENT_NAMED && host->stage == HOST_FORMING) {
        sit(host, client, choose_power(host, client->name));
        start_if_full(host);
    } else if (client->state == CLIENT_NAMED) {
        switch_off(host, client);
    } else if (has_joined(client) && host->stage == HOST_PLAYING && !client->welcomed) {
        welcome(host, client);
    }
    return true;
}

bool request_reject_map(Request *request)
{
    switch_off(request->host, request->client);
    return true;
}

bool request_rejoin(Request *request)
{
    Host *host = request->host;
    Client *client = request->client;
    DipPower power = token_power(span_peek(span_take_item(&request->rest)));
    int passcode = token_integer(span_peek(span_take_item(&request->rest)));
    const HostSeat *seat = &host->seats[power];
    if (host->stage != HOST_PLAYING || seat->client || seat->computer ||
        client->wrong_passcodes == MOST_WRONG_PASSCODES)
        return false;
    if (passcode != seat->passcode) {
        client->wrong_passcodes++;
        return false;
    }
    sit(host, client, power);
    client->welcomed = true;
    grant(request);
    set_disorder(host, power, false);
    return true;
}
