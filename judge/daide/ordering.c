/* A player's orders, and its wishes to wait or to draw. */
#include "adjudicator/diplomacy/filing.h"
#include "judge/daide/notes.h"
#include "judge/daide/play.h"
#include "judge/daide/requests.h"
#include "judge/daide/terms.h"
#include "judge/daide/views.h"

static HostSeat *seat_of(const Request *request)
{
    return &request->host->seats[request->client->power];
}

bool request_missing(Request *request)
{
    Host *host = request->host;
    tell_new(host, request->client,
             view_missing(&host->lexicon, current_step(host), request->client->power));
    return true;
}

static void remind_if_owing(Request *request)
{
    const DipStep *step = current_step(request->host);
    DipAdjustment left = dip_adjustments_left(step, request->client->power);
    if (!dip_orders_complete(step, request->client->power) || left.unusable || left.removals)
        request_missing(request);
}

static void submit_one(Host *host, Client *client, Span written)
{
    DipStep *step = current_step(host);
    DipOrder order;
    DaideToken note =
        note_on_order(&host->lexicon, &step->position, client->power, written, &order);
    if (note == MBV)
        note = note_on_number(step, &order);
    if (note == MBV)
        dip_file_order(step, &order);
    Message *thanks = message_new();
    PUT(thanks, THX);
    message_add_group(thanks, written);
    PUT(thanks, BRA, note, KET);
    tell_new(host, client, thanks);
}

static Message *tokens_of(const Host *host, const DipOrder *order)
{
    Message *message = message_new();
    put_order(message, &host->lexicon, &current_step(host)->position, order);
    return message;
}

static bool withdraw_one(Host *host, DipPower power, Span written)
{
    DipStep *step = current_step(host);
    DipOrder order;
    if (note_on_order(&host->lexicon, &step->position, power, written, &order) != MBV)
        return false;
    g_autoptr(Message) wanted = tokens_of(host, &order);
    for (guint i = 0; i < step->orders->len; i++) {
        g_autoptr(Message) filed = tokens_of(host, &g_array_index(step->orders, DipOrder, i));
        if (span_equal(message_span(filed), message_span(wanted))) {
            g_array_remove_index(step->orders, i);
            return true;
        }
    }
    return false;
}

static bool withdraw(Request *request)
{
    DipPower power = request->client->power;
    if (request->rest.count == 0)
        dip_withdraw_orders(current_step(request->host), power);
    else if (!withdraw_one(request->host, power, span_take_item(&request->rest)))
        return false;
    return grant(request);
}

bool request_submit(Request *request)
{
    if (request->negated)
        return withdraw(request);
    if (!take_turn(&request->rest, current_step(request->host)->position.phase))
        return false;
    while (request->rest.count)
        submit_one(request->host, request->client, span_take_item(&request->rest));
    remind_if_owing(request);
    set_disorder(request->host, request->client->power, false);
    return true;
}

bool request_go(Request *request)
{
    seat_of(request)->waits = request->negated;
    grant(request);
    if (!request->negated)
        remind_if_owing(request);
    return true;
}

bool request_draw(Request *request)
{
    seat_of(request)->wants_draw = !request->negated;
    grant(request);
    if (!request->negated)
        draw_if_agreed(request->host);
    return true;
}
