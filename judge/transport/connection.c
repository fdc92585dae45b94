#include "judge/transport/connection.h"

#include <signal.h>

#include "judge/base/decode.h"
#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/transport/child.h"

/* No request may outlast an outbox lease. */
enum { LONGEST_REQUEST_SECONDS = 300, LONGEST_REPLY = 4000 };

/* libcurl fails once the replies to one handle add up to 300 KB. */
enum { REPLY_BYTES_PER_HANDLE = 100 * 1024 };

static char *output_of(const char *command, const Connection *connection, GError **error)
{
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GString) err = g_string_new(NULL);
    Child child = {.words = (const char *[]){"/bin/sh", "-c", command, NULL},
                   .timeout_seconds = connection->account->timeout_seconds,
                   .stop = connection->stop};
    int status = child_run(&child, out, err, error);
    if (status > 0)
        fail(error, JUDGE_ERROR_TEMPORARY, "its command exited with status %d%s%.300s", status,
             err->len ? ": " : "", g_strstrip(err->str));
    return status == 0 ? decode_text(out->str, out->len, NULL) : NULL;
}

/* The first line of the file, or of the command's output. */
static char *read_secret(const char *file, const char *command, const Connection *connection,
                         GError **error)
{
    g_autofree char *text =
        file ? text_read_file(file, error) : output_of(command, connection, error);
    if (!text)
        return NULL;
    text[strcspn(g_strchug(text), "\n")] = '\0';
    if (*g_strchomp(text))
        return g_steal_pointer(&text);
    fail(error, JUDGE_ERROR_CONFIG, "%s is empty", file ? file : "its command's output");
    return NULL;
}

static bool set_login(Connection *connection, GError **error)
{
    const Account *account = connection->account;
    bool token = account->token_file || account->token_command;
    g_autofree char *secret =
        token ? read_secret(account->token_file, account->token_command, connection, error)
              : read_secret(account->password_file, account->password_command, connection, error);
    if (!secret) {
        g_prefix_error(error, "no %s for %s: ", token ? "token" : "password", account->url);
        return false;
    }
    curl_easy_setopt(connection->curl, CURLOPT_USERNAME, account->user);
    /* Left to choose, libcurl prefers GSSAPI, fails for want of a ticket, and tries no other. */
    curl_easy_setopt(connection->curl, CURLOPT_LOGIN_OPTIONS,
                     token ? "AUTH=OAUTHBEARER;AUTH=XOAUTH2"
                           : "AUTH=DIGEST-MD5;AUTH=CRAM-MD5;AUTH=PLAIN;AUTH=LOGIN");
    if (token)
        curl_easy_setopt(connection->curl, CURLOPT_XOAUTH2_BEARER, secret);
    else
        curl_easy_setopt(connection->curl, CURLOPT_PASSWORD, secret);
    return true;
}

static bool is_on_this_machine(const char *url)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_NONE, NULL);
    g_autoptr(GInetAddress) address = g_inet_address_new_from_string(g_uri_get_host(uri));
    return address ? g_inet_address_get_is_loopback(address)
                   : g_ascii_strcasecmp(g_uri_get_host(uri), "localhost") == 0;
}

static void set_tls(CURL *curl, const Account *account)
{
    bool required = account->tls == TLS_AUTO ? account->ca_file || !is_on_this_machine(account->url)
                                             : account->tls == TLS_REQUIRED;
    curl_easy_setopt(curl, CURLOPT_USE_SSL, (long)(required ? CURLUSESSL_ALL : CURLUSESSL_NONE));
    curl_easy_setopt(curl, CURLOPT_SSLVERSION, (long)CURL_SSLVERSION_TLSv1_2);
    if (account->ca_file) {
        curl_easy_setopt(curl, CURLOPT_CAINFO, account->ca_file);
        curl_easy_setopt(curl, CURLOPT_CAPATH, NULL);
    }
}

static int check_stop(void *stop, curl_off_t a G_GNUC_UNUSED, curl_off_t b G_GNUC_UNUSED,
                      curl_off_t c G_GNUC_UNUSED, curl_off_t d G_GNUC_UNUSED)
{
    return g_cancellable_is_cancelled(stop);
}

static void set_time_limits(CURL *curl, long seconds, GCancellable *stop)
{
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, seconds);
    curl_easy_setopt(curl, CURLOPT_SERVER_RESPONSE_TIMEOUT, seconds);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME, seconds);
    curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, MIN(5 * seconds, (long)LONGEST_REQUEST_SECONDS));
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, check_stop);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, stop);
}

/* An SMTP reply goes on for as long as a hyphen follows the code. */
static void keep_reply_line(Connection *connection, const char *line, size_t size)
{
    GString *reply = connection->reply;
    if (connection->reply_goes_on)
        g_string_append_c(reply, ' ');
    else
        g_string_truncate(reply, 0);
    connection->reply_goes_on = size > 3 && g_ascii_isdigit(*line) && line[3] == '-';
    for (size_t i = 0; i < size && reply->len < LONGEST_REPLY; i++)
        if (g_ascii_isprint(line[i]))
            g_string_append_c(reply, line[i]);
}

/* Only libcurl's trace tells which command a reply answers, and in what words. */
static int follow(CURL *curl G_GNUC_UNUSED, curl_infotype kind, char *text, size_t size, void *data)
{
    Connection *connection = data;
    if (kind == CURLINFO_HEADER_OUT) {
        const char *verb = g_strstr_len(text, (gssize)size, " LOGOUT\r") ? "QUIT" : text;
        g_snprintf(connection->sent, sizeof connection->sent, "%.*s", (int)MIN(size, 4), verb);
        connection->sent_auth |= g_strstr_len(text, (gssize)size, "AUTH") != NULL;
    } else if (kind == CURLINFO_HEADER_IN && !g_str_equal(connection->sent, "QUIT")) {
        connection->reply_bytes += size;
        memcpy(connection->asked, connection->sent, sizeof connection->asked);
        keep_reply_line(connection, text, size);
    }
    return 0;
}

static size_t discard(char *text G_GNUC_UNUSED, size_t size, size_t count, void *data G_GNUC_UNUSED)
{
    return size * count;
}

Connection *connection_new(const Account *account, GCancellable *stop, GError **error)
{
    g_autoptr(Connection) connection = g_new(Connection, 1);
    CURL *curl = curl_easy_init();
    *connection =
        (Connection){.curl = curl, .account = account, .stop = stop, .reply = g_string_new(NULL)};
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, connection->problem);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, discard);
    curl_easy_setopt(curl, CURLOPT_DEBUGFUNCTION, follow);
    curl_easy_setopt(curl, CURLOPT_DEBUGDATA, connection);
    curl_easy_setopt(curl, CURLOPT_VERBOSE, 1L);
    set_tls(curl, account);
    set_time_limits(curl, account->timeout_seconds, stop);
    /* A server that hangs up during TLS must not kill the judge. */
    signal(SIGPIPE, SIG_IGN);
    return !account->user || set_login(connection, error) ? g_steal_pointer(&connection) : NULL;
}

static const char *advice_for(CURLcode code)
{
    switch (code) {
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
    case CURLE_OPERATION_TIMEDOUT:
        return "; check the host and port, and that the server is up";
    case CURLE_LOGIN_DENIED:
        return "; check the user and the password or token";
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
        return "; check the host's name, or name its authority's certificate in ca_file";
    case CURLE_USE_SSL_FAILED:
    case CURLE_SSL_CONNECT_ERROR:
        return "; check that the port takes this kind of TLS: smtp:// and imap:// use STARTTLS";
    default:
        return "";
    }
}

static void renew_handle(Connection *connection)
{
    CURL *copy = curl_easy_duphandle(connection->curl);
    if (!copy)
        return;
    curl_easy_cleanup(connection->curl);
    connection->curl = copy;
    connection->reply_bytes = 0;
}

static CURLcode perform(Connection *connection)
{
    connection->problem[0] = connection->asked[0] = connection->sent[0] = '\0';
    g_string_truncate(connection->reply, 0);
    connection->reply_goes_on = false;
    return curl_easy_perform(connection->curl);
}

CURLcode connection_perform(Connection *connection, GError **error)
{
    CURLcode code = perform(connection);
    /* The server offers none of the mechanisms that we named; IMAP's LOGIN command may do. */
    if (code == CURLE_LOGIN_DENIED && !connection->sent_auth) {
        curl_easy_setopt(connection->curl, CURLOPT_LOGIN_OPTIONS, NULL);
        connection->sent_auth = true;
        code = perform(connection);
    }
    const char *reply = connection->reply->str;
    bool refused =
        *reply == '4' || *reply == '5' || strstr(reply, " NO ") || strstr(reply, " BAD ");
    const char *problem = *connection->problem ? connection->problem : curl_easy_strerror(code);
    if (code != CURLE_OK)
        fail(error, JUDGE_ERROR_TEMPORARY, "%s: %s%s%s", connection->account->url,
             refused ? "the server said " : "", refused ? reply : problem, advice_for(code));
    else if (connection->reply_bytes > REPLY_BYTES_PER_HANDLE)
        renew_handle(connection);
    return code;
}

void connection_free(Connection *connection)
{
    curl_easy_cleanup(connection->curl);
    g_string_free(connection->reply, TRUE);
    g_free(connection);
}
