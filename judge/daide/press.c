/* Press from a client. */
#include "judge/daide/computers.h"
#include "judge/daide/grammar.h"
#include "judge/daide/requests.h"
#include "judge/daide/terms.h"

/* Says so, if one of the readers is eliminated or disconnected. */
static bool all_can_read(const Request *request, Span readers)
{
    Host *host = request->host;
    DipPowerSet alive = survivors(host);
    while (readers.count) {
        DaideToken reader = span_take(&readers);
        const HostSeat *seat = &host->seats[token_power(reader)];
        bool out = !(alive & DIP_POWER_BIT(token_power(reader)));
        if (out || (!seat->client && !seat->computer)) {
            tell_about(host, request->client, out ? OUT : CCD, TOKENS(reader));
            return false;
        }
    }
    return true;
}

/* The press as its readers get it: a TRY loses the tokens above our level. */
static Message *as_delivered(Span press)
{
    Message *message = message_new();
    bool trying = span_peek(press) == TRY;
    while (press.count) {
        DaideToken token = span_take(&press);
        if (!trying || token == BRA || token == KET || grammar_has_press_token(token))
            PUT(message, token);
    }
    return message;
}

bool request_send(Request *request)
{
    Host *host = request->host;
    DipPower sender = request->client->power;
    if (host->options.no_press || !take_turn(&request->rest, current_step(host)->position.phase))
        return false;
    Span listed = span_take_item(&request->rest);
    DipPowerSet readers = read_powers(listed);
    if (readers & DIP_POWER_BIT(sender))
        return false;
    if (!all_can_read(request, listed))
        return true;
    grant(request);
    g_autoptr(Message) press = as_delivered(span_take_item(&request->rest));
    for (int power = 0; power < host->seat_count; power++) {
        if (!(readers & DIP_POWER_BIT(power)))
            continue;
        if (host->seats[power].computer)
            computer_hears(host, (DipPower)power, sender, message_span(press));
        else
            tell_press(host, power, sender, listed, message_span(press));
    }
    return true;
}
