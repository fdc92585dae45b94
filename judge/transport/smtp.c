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

/* Servers also wait until RCPT to refuse a sender, a missing login or a used-up quota. A status
 * code (RFC 3463) tells which it is: X.1.X is an address, except the sender's own two, and X.2.X a
 * mailbox. Without one there are only the words. */
static bool speaks_of_the_recipient(const char *reply)
{
    if (g_regex_match_simple("^\\d{3}[ -][45]\\.[1-9]\\.\\d", reply, 0, 0))
        return g_regex_match_simple("^\\d{3}[ -][45]\\.(1\\.(?![78]\\b)|2\\.)", reply, 0, 0);
    return !g_regex_match_simple("^53|relay|auth|sender|sending|limit|access denied|client host",
                                 reply, G_REGEX_CASELESS, 0);
}

static Delivery judge_failure(const Connection *connection)
{
    const char *reply = connection->reply->str;
    if ((*reply != '4' && *reply != '5') || g_str_has_prefix(reply, "421"))
        return DELIVERY_BLOCKED;
    if (g_str_equal(connection->asked, "RCPT") && speaks_of_the_recipient(reply))
        return *reply == '5' ? DELIVERY_REFUSED : DELIVERY_LATER;
    bool too_large = g_str_equal(connection->asked, "MAIL") && g_str_has_prefix(reply, "552");
    return too_large || g_str_equal(connection->asked, "RCPT") ||
                   g_str_equal(connection->asked, "DATA")
               ? DELIVERY_DOUBTFUL
               : DELIVERY_BLOCKED;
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
