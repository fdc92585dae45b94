#include "judge/daide/requests.h"

#include "judge/daide/grammar.h"
#include "judge/daide/play.h"
#include "judge/daide/terms.h"
#include "judge/daide/views.h"

#include <string.h>

bool grant(const Request *request)
{
    tell_about(request->host, request->client, YES, request->whole);
    return true;
}

static bool show(const Request *request, Message *message)
{
    tell_new(request->host, request->client, message);
    return true;
}

static bool request_map(Request *request)
{
    return show(request, view_map(&request->host->lexicon,
                                  current_step(request->host)->position.rules.builds));
}

static bool request_units(Request *request)
{
    return show(request,
                view_units(&request->host->lexicon, &current_step(request->host)->position));
}

static bool request_centers(Request *request)
{
    return show(request,
                view_centers(&request->host->lexicon, &current_step(request->host)->position));
}

static bool request_hello(Request *request)
{
    tell_hello(request->host, request->client);
    return true;
}

static bool request_results(Request *request)
{
    const DipRecord *record = request->host->record;
    guint played = record->steps->len - 1;
    if (played == 0)
        return false;
    guint step = played - 1;
    while (step > 0 && dip_record_step(record, step)->position.phase.kind != DIP_MOVEMENT)
        step--;
    for (; step < played; step++)
        tell_results(request->host, request->client, step);
    return true;
}

static bool request_history(Request *request)
{
    Host *host = request->host;
    for (guint step = 0; step + 1 < host->record->steps->len; step++) {
        Span turn = request->rest;
        if (!take_turn(&turn, dip_record_step(host->record, step)->position.phase))
            continue;
        const DipPosition *after = &dip_record_step(host->record, step + 1)->position;
        tell_results(host, request->client, step);
        show(request, view_centers(&host->lexicon, after));
        return show(request, view_units(&host->lexicon, after));
    }
    return false;
}

static bool set_alarm(Request *request)
{
    int seconds = token_integer(span_peek(span_take_item(&request->rest)));
    if (seconds < 0 || seconds > request->host->options.seconds ||
        (request->negated && !request->client->alarms[seconds]))
        return false;
    request->client->alarms[seconds] = !request->negated;
    return grant(request);
}

static bool request_time(Request *request)
{
    Host *host = request->host;
    if (!host->options.seconds)
        return false;
    if (request->rest.count)
        return has_joined(request->client) && set_alarm(request);
    if (request->negated) {
        memset(request->client->alarms, 0, sizeof request->client->alarms);
        return grant(request);
    }
    if (host->stage == HOST_PLAYING)
        tell_time(host, request->client);
    return host->stage == HOST_PLAYING;
}

static bool request_admin(Request *request)
{
    tell(request->host, NULL, request->whole);
    return true;
}

typedef enum { FOR_ANYONE, FOR_VISITORS, FOR_MEMBERS, FOR_PLAYERS, FOR_SURVIVORS } Audience;

typedef struct {
    DaideToken command;
    Audience audience; /* the last three also need a running game */
    bool (*handle)(Request *request);
} Handler;

static const Handler handlers[] = {
    {NME, FOR_VISITORS, request_name},     {OBS, FOR_VISITORS, request_observe},
    {IAM, FOR_VISITORS, request_rejoin},   {YES, FOR_ANYONE, request_accept_map},
    {REJ, FOR_ANYONE, request_reject_map}, {MAP, FOR_ANYONE, request_map_name},
    {MDF, FOR_ANYONE, request_map},        {NOW, FOR_ANYONE, request_units},
    {SCO, FOR_ANYONE, request_centers},    {ORD, FOR_ANYONE, request_results},
    {HST, FOR_ANYONE, request_history},    {TME, FOR_ANYONE, request_time},
    {ADM, FOR_ANYONE, request_admin},      {HLO, FOR_MEMBERS, request_hello},
    {SUB, FOR_PLAYERS, request_submit},    {MIS, FOR_PLAYERS, request_missing},
    {GOF, FOR_PLAYERS, request_go},        {DRW, FOR_SURVIVORS, request_draw},
    {SND, FOR_SURVIVORS, request_send},
};

static bool admits(Audience audience, const Host *host, const Client *client)
{
    if (audience <= FOR_VISITORS)
        return audience == FOR_ANYONE || client->state == CLIENT_VISITOR;
    if (host->stage != HOST_PLAYING)
        return false;
    if (audience == FOR_MEMBERS)
        return has_joined(client);
    return client->state == CLIENT_PLAYER &&
           (audience == FOR_PLAYERS || (survivors(host) & DIP_POWER_BIT(client->power)));
}

static bool carry_out(Host *host, Client *client, Span message)
{
    Request request = {host, client, message, message, span_peek(message) == NOT};
    if (request.negated) {
        span_take(&message);
        request.rest = span_take_item(&message);
    }
    DaideToken command = span_take(&request.rest);
    for (size_t i = 0; i < G_N_ELEMENTS(handlers); i++)
        if (handlers[i].command == command)
            return admits(handlers[i].audience, host, client) && handlers[i].handle(&request);
    return false;
}

static void tell_syntax_error(Host *host, Client *client, Span message, size_t wrong)
{
    g_autoptr(Message) marked = message_new();
    message_add(marked, (Span){message.at, wrong});
    PUT(marked, ERR);
    message_add(marked, (Span){message.at + wrong, message.count - wrong});
    tell_about(host, client, HUH, message_span(marked));
}

void answer_request(Host *host, Client *client, Span message)
{
    size_t wrong;
    if (span_peek(message) == HUH || span_peek(message) == PRN)
        return;
    if (!span_is_balanced(message))
        tell_about(host, client, PRN, message);
    else if (!grammar_accepts(message, &wrong))
        tell_syntax_error(host, client, message, wrong);
    else if (!carry_out(host, client, message))
        tell_about(host, client, REJ, message);
}
