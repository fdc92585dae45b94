/* SMTP through libcurl. One connection serves many mails. */
#include "judge/base/error.h"
#include "judge/transport/connection.h"
#include "judge/transport/transport.h"

typedef struct {
    Transport transport;
    const Account *account;
    GCancellable *stop;
    char *url;
    Connection *connection; /* or NULL */
} Smtp;

typedef struct {
    const char *next;
    size_t left;
} Upload;

static size_t upload_some(char *block, size_t size, size_t count, void *data)
{
    Upload *upload = data;
    size_t taken = MIN(size * count, upload->left);
    memcpy(block, upload->next, taken);
    upload->next += taken;
    upload->left -= taken;
    return taken;
}

static bool mentions_any(const char *reply, const char *const *phrases)
{
    g_autofree char *lower = g_ascii_strdown(reply, -1);
    for (; *phrases; phrases++)
        if (strstr(lower, *phrases))
            return true;
    return false;
}

/* Servers say 5xx, at any step, of a used-up quota, a missing login or a sender that they do not
 * know. The keeper can mend those, so the mail must wait for that. */
static bool is_about_the_judge(const char *reply)
{
    static const char *const phrases[] = {" 5.4.5 ",
                                          " 5.7.0 auth",
                                          " 5.7.8 ",
                                          " 5.7.57 ",
                                          " 5.7.60 ",
                                          " 5.1.8 ",
                                          "sending limit",
                                          "sending quota",
                                          "rate limit",
                                          "access denied",
                                          "unable to relay",
                                          "relaying disallowed",
                                          "auth is required",
                                          "sender verify failed",
                                          "sending activity",
                                          "relaying denied",
                                          "relay not permitted",
                                          "authentication required",
                                          "submissionquota",
                                          "sender address rejected",
                                          "client host rejected",
                                          "sendasdenied",
                                          NULL};
    return g_str_has_prefix(reply, "421") || g_str_has_prefix(reply, "53") ||
           mentions_any(reply, phrases);
}

static Delivery judge_failure(const Connection *connection)
{
    const char *reply = connection->reply->str;
    bool about_the_mail =
        g_str_equal(connection->asked, "RCPT") || g_str_equal(connection->asked, "DATA");
    if (g_str_equal(connection->asked, "MAIL") && g_str_has_prefix(reply, "552"))
        return is_about_the_judge(reply) ? DELIVERY_BLOCKED : DELIVERY_REFUSED; /* too large */
    if (!about_the_mail || (*reply != '4' && *reply != '5') || is_about_the_judge(reply))
        return DELIVERY_BLOCKED;
    return *reply == '5' ? DELIVERY_REFUSED : DELIVERY_LATER;
}

static bool connect_once(Smtp *smtp, GError **error)
{
    if (!smtp->connection)
        smtp->connection = connection_new(smtp->account, smtp->stop, error);
    if (smtp->connection)
        curl_easy_setopt(smtp->connection->curl, CURLOPT_URL, smtp->url);
    return smtp->connection != NULL;
}

static Delivery submit(Transport *transport, const Parcel *parcel, GError **error)
{
    Smtp *smtp = (Smtp *)transport;
    if (!connect_once(smtp, error))
        return DELIVERY_BLOCKED;
    g_autoptr(GString) text = parcel_lines(parcel, "\r\n");
    Upload upload = {text->str, text->len};
    struct curl_slist recipients = {.data = (char *)parcel->to};
    CURL *curl = smtp->connection->curl;
    curl_easy_setopt(curl, CURLOPT_MAIL_FROM, parcel->from);
    curl_easy_setopt(curl, CURLOPT_MAIL_RCPT, &recipients);
    curl_easy_setopt(curl, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(curl, CURLOPT_INFILESIZE_LARGE, (curl_off_t)text->len);
    curl_easy_setopt(curl, CURLOPT_READFUNCTION, upload_some);
    curl_easy_setopt(curl, CURLOPT_READDATA, &upload);
    if (connection_perform(smtp->connection, error) == CURLE_OK)
        return DELIVERY_SENT;
    Delivery delivery = judge_failure(smtp->connection);
    /* The next login needs a fresh token. */
    g_clear_pointer(&smtp->connection, connection_free);
    return delivery;
}

static bool log_in(Transport *transport, GError **error)
{
    const Smtp *smtp = (Smtp *)transport;
    g_autoptr(Connection) connection = connection_new(smtp->account, smtp->stop, error);
    if (!connection)
        return false;
    curl_easy_setopt(connection->curl, CURLOPT_URL, smtp->url);
    curl_easy_setopt(connection->curl, CURLOPT_CUSTOMREQUEST, "NOOP");
    return connection_perform(connection, error) == CURLE_OK;
}

static void clear(Transport *transport)
{
    Smtp *smtp = (Smtp *)transport;
    g_clear_pointer(&smtp->connection, connection_free);
    g_free(smtp->url);
}

/* libcurl greets the server with the URL's path. Unless the keeper gave one, that is our domain. */
static char *url_with_greeting(const char *url, const char *address)
{
    const char *path = strchr(strstr(url, "//") + 2, '/');
    if (path && path[1])
        return g_strdup(url);
    return g_strconcat(url, path ? "" : "/", strchr(address, '@') + 1, NULL);
}

Transport *smtp_new(const Account *account, const char *address, GCancellable *stop)
{
    Smtp *smtp = g_new0(Smtp, 1);
    smtp->transport = (Transport){.send = submit, .probe = log_in, .clear = clear};
    smtp->account = account;
    smtp->stop = stop;
    smtp->url = url_with_greeting(account->url, address);
    return &smtp->transport;
}
