#include "judge/daide/seating.h"

DipPowerSet survivors(const Host *host)
{
    DipCounts counts;
    dip_position_count(&current_step(host)->position, &counts);
    DipPowerSet powers = 0;
    for (int power = 0; power < host->seat_count; power++)
        if (counts.units[power] || counts.centers[power])
            powers |= DIP_POWER_BIT(power);
    return powers;
}

bool has_joined(const Client *client)
{
    return client->state == CLIENT_OBSERVER || client->state == CLIENT_PLAYER;
}

void tell(Host *host, Client *client, Span message)
{
    if (client) {
        frame_write(client->output, FRAME_DIPLOMACY, message);
        return;
    }
    for (guint i = 0; i < host->clients->len; i++)
        if (has_joined(host->clients->pdata[i]))
            tell(host, host->clients->pdata[i], message);
}

void tell_new(Host *host, Client *client, Message *message)
{
    tell(host, client, message_span(message));
    g_array_unref(message);
}

void tell_about(Host *host, Client *client, DaideToken head, Span inside)
{
    Message *message = message_new();
    PUT(message, head);
    message_add_group(message, inside);
    tell_new(host, client, message);
}

void set_disorder(Host *host, int power, bool in_disorder)
{
    Span news = TOKENS(CCD, BRA, power_token(power), KET);
    if (in_disorder)
        tell(host, NULL, news);
    else if (host->seats[power].in_disorder)
        tell_about(host, NULL, NOT, news);
    host->seats[power].in_disorder = in_disorder;
}

void dismiss(Host *host, Client *client)
{
    client->state = CLIENT_DISMISSED;
    DipPower power = client->power;
    if (power == DIP_NONE)
        return;
    client->power = DIP_NONE;
    host->seats[power].client = NULL;
    if (host->stage == HOST_PLAYING && (survivors(host) & DIP_POWER_BIT(power)))
        set_disorder(host, power, true);
}

void switch_off(Host *host, Client *client)
{
    tell(host, client, TOKENS(OFF));
    frame_write(client->output, FRAME_FINAL, (Span){0});
    dismiss(host, client);
}

void tell_press(Host *host, int reader, int sender, Span readers, Span press)
{
    if (!host->seats[reader].client)
        return;
    Message *message = message_new();
    PUT(message, FRM, BRA, power_token(sender), KET);
    message_add_group(message, readers);
    message_add_group(message, press);
    tell_new(host, host->seats[reader].client, message);
}

void dismiss_all(Host *host)
{
    host->stage = HOST_OVER;
    g_array_set_size(current_step(host)->orders, 0);
    for (guint i = 0; i < host->clients->len; i++) {
        Client *client = host->clients->pdata[i];
        if (client->state == CLIENT_NEW)
            dismiss(host, client);
        else if (client->state != CLIENT_DISMISSED)
            switch_off(host, client);
    }
}
