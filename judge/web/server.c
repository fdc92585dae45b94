#include "judge/web/server.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <string.h>

#include "judge/base/error.h"
#include "judge/play/transaction.h"
#include "judge/web/limits.h"
#include "judge/web/web.h"
#include "judge/web/wire.h"

/* POSTs have clerks of their own, so that pages never queue behind the write lock. */
enum { READERS = 3, WRITERS = 2 };

struct WebServer {
    struct MHD_Daemon *http;
    Web *web;
    GAsyncQueue *judges; /* the idle ones */
    WebPosted posted;
    void *data;
    size_t held_bytes; /* only the listener's thread uses this */

    GMutex lock;
    GThreadPool *readers, *writers; /* NULL once it is stopping */
};

/* One request, from its first line until its response has gone. */
typedef struct {
    struct MHD_Connection *connection;
    WebRequest request;
    char *target, *client;
    GString *body;
    const char *if_none_match, *accept_encoding;
    struct MHD_Response *response;
    HttpStatus status;
} Exchange;

static const char *header(const Exchange *exchange, const char *name)
{
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

static void *begin_exchange(void *data G_GNUC_UNUSED, const char *target,
                            struct MHD_Connection *connection)
{
    Exchange *exchange = g_new(Exchange, 1);
    *exchange = (Exchange){.connection = connection,
                           .target = g_strdup(target ? target : ""),
                           .body = g_string_new(NULL)};
    return exchange;
}

static void end_exchange(void *data, struct MHD_Connection *connection G_GNUC_UNUSED, void **state,
                         enum MHD_RequestTerminationCode why G_GNUC_UNUSED)
{
    WebServer *server = data;
    Exchange *exchange = g_steal_pointer(state);
    if (!exchange)
        return;
    server->held_bytes -= exchange->body->len;
    g_clear_pointer(&exchange->response, MHD_destroy_response);
    g_string_free(exchange->body, TRUE);
    g_free(exchange->target);
    g_free(exchange->client);
    g_free(exchange);
}

/* A peer on this machine or its private network is the keeper's proxy, which names the visitor
 * last in X-Forwarded-For. */
static char *client_of(const Exchange *exchange)
{
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
    g_autoptr(GSocketAddress) socket =
        g_socket_address_new_from_native(info->client_addr, sizeof(struct sockaddr_storage));
    GInetAddress *peer = g_inet_socket_address_get_address(G_INET_SOCKET_ADDRESS(socket));
    const char *hops = header(exchange, "X-Forwarded-For");
    if (!hops || !(g_inet_address_get_is_loopback(peer) || g_inet_address_get_is_site_local(peer)))
        return g_inet_address_to_string(peer);
    const char *comma = strrchr(hops, ',');
    g_autofree char *last = g_strstrip(g_strdup(comma ? comma + 1 : hops));
    g_autoptr(GInetAddress) visitor = g_inet_address_new_from_string(last);
    return g_inet_address_to_string(visitor ? visitor : peer);
}

static uint64_t announced_bytes(const Exchange *exchange)
{
    const char *length = header(exchange, "Content-Length");
    return length ? g_ascii_strtoull(length, NULL, 10) : 0;
}

static void read_head(Exchange *exchange, const char *method)
{
    bool too_large = announced_bytes(exchange) > WEB_BODY_BYTES;

    exchange->client = client_of(exchange);
    exchange->accept_encoding = header(exchange, "Accept-Encoding");
    exchange->if_none_match =
        g_str_equal(method, "POST") ? NULL : header(exchange, "If-None-Match");
    exchange->request = (WebRequest){.method = method,
                                     .target = exchange->target,
                                     .content_type = header(exchange, "Content-Type"),
                                     .accept = header(exchange, "Accept"),
                                     .origin = header(exchange, "Origin"),
                                     .session = MHD_lookup_connection_value(
                                         exchange->connection, MHD_COOKIE_KIND, SESSION_COOKIE),
                                     .client = exchange->client,
                                     .turned_away = too_large ? HTTP_TOO_LARGE : 0};
}

/* HTTP cannot answer in the middle of a body, so the rest of one that is refused is dropped. */
static void read_body(WebServer *server, Exchange *exchange, const char *bytes, size_t size)
{
    size_t total = exchange->body->len + size;
    if (exchange->request.turned_away)
        return;
    if (total > WEB_BODY_BYTES) {
        exchange->request.turned_away = HTTP_TOO_LARGE;
    } else if (total > WEB_SMALL_BODY_BYTES && server->held_bytes + size > WEB_HELD_BYTES) {
        exchange->request.turned_away = HTTP_UNAVAILABLE;
    } else {
        g_string_append_len(exchange->body, bytes, (gssize)size);
        server->held_bytes += size;
    }
}

static void work(void *task, void *data)
{
    WebServer *server = data;
    Exchange *exchange = task;
    exchange->request.body = exchange->body->str;
    exchange->request.body_size = exchange->body->len;
    Judge *judge = g_async_queue_pop(server->judges);
    g_autoptr(WebResponse) response = web_answer(server->web, judge, &exchange->request);
    if (g_str_equal(exchange->request.method, "POST"))
        server->posted(judge, server->data);
    /* To the front: the Judge that was used last has the warmest caches. */
    g_async_queue_push_front(server->judges, judge);
    exchange->response =
        wire_response(response, exchange->if_none_match, exchange->accept_encoding);
    exchange->status = response->status;
    MHD_resume_connection(exchange->connection);
}

static enum MHD_Result hand_over(WebServer *server, Exchange *exchange)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&server->lock);
    GThreadPool *clerks =
        g_str_equal(exchange->request.method, "POST") ? server->writers : server->readers;
    if (!clerks)
        return MHD_NO;
    MHD_suspend_connection(exchange->connection);
    g_thread_pool_push(clerks, exchange, NULL);
    return MHD_YES;
}

/* Called for the head, for each part of the body, at its end, and when the response is ready. */
static enum MHD_Result advance(void *data, struct MHD_Connection *connection,
                               const char *path G_GNUC_UNUSED, const char *method,
                               const char *version G_GNUC_UNUSED, const char *bytes, size_t *size,
                               void **state)
{
    Exchange *exchange = *state;
    if (exchange->status)
        return MHD_queue_response(connection, exchange->status, exchange->response);
    if (!exchange->request.method) {
        read_head(exchange, method);
        return announced_bytes(exchange) > WEB_AWAITED_BYTES ? hand_over(data, exchange) : MHD_YES;
    }
    if (!*size)
        return hand_over(data, exchange);
    read_body(data, exchange, bytes, *size);
    *size = 0;
    return MHD_YES;
}

/* A listening socket, or -1. */
static int listen_at(const char *place, GError **error)
{
    g_autoptr(GSocketConnectable) name = g_network_address_parse(place, 0, error);
    g_autoptr(GSocketAddressEnumerator) found = name ? g_socket_connectable_enumerate(name) : NULL;
    g_autoptr(GSocketAddress) address =
        found ? g_socket_address_enumerator_next(found, NULL, error) : NULL;
    g_autoptr(GSocket) socket =
        address ? g_socket_new(g_socket_address_get_family(address), G_SOCKET_TYPE_STREAM, 0, error)
                : NULL;
    if (!socket)
        return -1;
    g_socket_set_listen_backlog(socket, WEB_CONNECTIONS);
    bool listening = g_socket_bind(socket, address, TRUE, error) && g_socket_listen(socket, error);
    return listening ? fcntl(g_socket_get_fd(socket), F_DUPFD_CLOEXEC, 0) : -1;
}

static bool start_listening(WebServer *server, const char *place, GError **error)
{
    g_autoptr(GError) cause = NULL;
    int socket = listen_at(place, &cause);
    if (socket >= 0)
        server->http = MHD_start_daemon(
            MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, advance, server,
            MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_URI_LOG_CALLBACK, begin_exchange, server,
            MHD_OPTION_NOTIFY_COMPLETED, end_exchange, server, MHD_OPTION_CONNECTION_LIMIT,
            (unsigned)WEB_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)WEB_IDLE_SECONDS,
            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)WEB_HEADER_BYTES, MHD_OPTION_END);
    return server->http ||
           fail(error, JUDGE_ERROR_CONFIG,
                "cannot serve the site at %s: %s; change listen under [web] in judge.conf", place,
                cause ? cause->message : "the server would not start");
}

static bool open_judges(WebServer *server, const Config *config, GError **error)
{
    for (int i = 0; i < READERS + WRITERS; i++) {
        Judge *judge = judge_open(config->home, error);
        if (!judge)
            return false;
        g_async_queue_push(server->judges, judge);
    }
    return true;
}

WebServer *web_server_start(const Config *config, WebPosted posted, void *data, GError **error)
{
    WebServer *server = g_new(WebServer, 1);
    *server = (WebServer){.web = web_new(config),
                          .judges = g_async_queue_new_full((GDestroyNotify)judge_close),
                          .posted = posted,
                          .data = data,
                          .readers = g_thread_pool_new(work, server, READERS, TRUE, NULL),
                          .writers = g_thread_pool_new(work, server, WRITERS, TRUE, NULL)};
    g_mutex_init(&server->lock);
    if (open_judges(server, config, error) && start_listening(server, config->web_listen, error))
        return server;
    web_server_stop(server);
    return NULL;
}

/* The library may be stopped only when no connection is waiting for a clerk. */
void web_server_stop(WebServer *server)
{
    g_mutex_lock(&server->lock);
    GThreadPool *readers = g_steal_pointer(&server->readers);
    GThreadPool *writers = g_steal_pointer(&server->writers);
    g_mutex_unlock(&server->lock);
    g_thread_pool_free(readers, FALSE, TRUE);
    g_thread_pool_free(writers, FALSE, TRUE);
    g_clear_pointer(&server->http, MHD_stop_daemon);
    g_async_queue_unref(server->judges);
    web_free(server->web);
    g_mutex_clear(&server->lock);
    g_free(server);
}
