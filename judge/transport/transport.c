#include "judge/transport/transport.h"

#include "judge/base/error.h"

Transport *transport_new(const Config *config, GCancellable *stop)
{
    const char *url = config->send.url;
    const char *rest = strchr(url, ':') + 1;
    if (g_str_has_prefix(url, "maildir:"))
        return maildir_new(rest, config->home);
    if (g_str_has_prefix(url, "sendmail:"))
        return sendmail_new(rest, config->send.timeout_seconds, stop);
    return smtp_new(&config->send, config->address, stop);
}

static bool fits_an_envelope(const char *address)
{
    for (const char *at = address; *at; at++)
        if (g_ascii_iscntrl(*at) || *at == '<' || *at == '>')
            return false;
    return strchr(address, '@') != NULL;
}

Delivery transport_send(Transport *transport, const Parcel *parcel, GError **error)
{
    if (fits_an_envelope(parcel->to))
        return transport->send(transport, parcel, error);
    fail(error, JUDGE_ERROR_DATA, "the recipient is not a mail address");
    return DELIVERY_REFUSED;
}

bool transport_flush(Transport *transport, GError **error)
{
    return !transport->flush || transport->flush(transport, error);
}

bool transport_probe(Transport *transport, GError **error)
{
    return transport->probe(transport, error);
}

void transport_free(Transport *transport)
{
    transport->clear(transport);
    g_free(transport);
}

GString *parcel_lines(const Parcel *parcel, const char *ending)
{
    GString *text = g_string_sized_new(parcel->size + parcel->size / 32);
    const char *end = parcel->text + parcel->size;
    for (const char *line = parcel->text; line < end;) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        const char *stop = newline ? newline : end;
        g_string_append_len(text, line, stop - line - (stop > line && stop[-1] == '\r'));
        g_string_append(text, ending);
        line = newline ? newline + 1 : end;
    }
    return text;
}
