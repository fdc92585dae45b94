#include "judge/daide/server.h"

#include "judge/base/error.h"

#include <glib-unix.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

enum {
    DEFAULT_PORT = 16713,
    MOST_CONNECTIONS = 256,
    MOST_UNSENT_BYTES = 4 * 1024 * 1024,
    PARTING_MS = 2000,
};

typedef struct {
    Host *host;
    GSocket *listener;
    GPtrArray *connections;
} Server;

typedef struct {
    Server *server;
    GSocket *socket;
    Client *client;
    GSource *watch;
    GIOCondition watched;
    bool broken;
    int64_t close_by; /* set once the host has said its last */
} Connection;

static int64_t now_ms(void)
{
    return g_get_monotonic_time() / 1000;
}

static GSocketAddress *resolve(const char *where, GError **error)
{
    g_autoptr(GSocketConnectable) named = g_network_address_parse(where, DEFAULT_PORT, error);
    if (!named)
        return NULL;
    g_autoptr(GSocketAddressEnumerator) addresses = g_socket_connectable_enumerate(named);
    return g_socket_address_enumerator_next(addresses, NULL, error);
}

GSocket *server_listen(const char *where, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GSocketAddress) address = resolve(where, &cause);
    if (!address) {
        fail(error, JUDGE_ERROR_USAGE, "--listen takes HOST:PORT, such as 127.0.0.1:%d, not '%s'",
             DEFAULT_PORT, where);
        return NULL;
    }
    g_autoptr(GSocket) listener = g_socket_new(g_socket_address_get_family(address),
                                               G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, &cause);
    if (listener)
        g_socket_set_listen_backlog(listener, MOST_CONNECTIONS);
    if (!listener || !g_socket_bind(listener, address, TRUE, &cause) ||
        !g_socket_listen(listener, &cause)) {
        fail(error, JUDGE_ERROR_TEMPORARY, "%s; choose another place with --listen",
             cause->message);
        return NULL;
    }
    g_socket_set_blocking(listener, FALSE);
    return g_steal_pointer(&listener);
}

char *server_address(GSocket *listener)
{
    g_autoptr(GSocketAddress) address = g_socket_get_local_address(listener, NULL);
    return g_socket_connectable_to_string(G_SOCKET_CONNECTABLE(address));
}

static void end_source(GSource *source)
{
    g_source_destroy(source);
    g_source_unref(source);
}

static GSource *watch(GSocket *socket, GIOCondition events, GSocketSourceFunc act, void *data)
{
    GSource *source = g_socket_create_source(socket, events, NULL);
    g_source_set_callback(source, G_SOURCE_FUNC(act), data, NULL);
    g_source_attach(source, NULL);
    return source;
}

static void connection_free(void *data)
{
    Connection *connection = data;
    g_clear_pointer(&connection->watch, end_source);
    g_object_unref(connection->socket);
    host_disconnect(connection->server->host, connection->client);
    g_free(connection);
}

static bool must_wait(const GError *error)
{
    return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK);
}

static gboolean receive(GSocket *socket, GIOCondition events G_GNUC_UNUSED, void *data)
{
    Connection *connection = data;
    guint8 bytes[4096];
    g_autoptr(GError) error = NULL;
    gssize size = g_socket_receive(socket, (char *)bytes, sizeof bytes, NULL, &error);
    if (size > 0)
        host_receive(connection->server->host, connection->client, bytes, (size_t)size, now_ms());
    else if (!must_wait(error))
        connection->broken = true;
    return G_SOURCE_CONTINUE;
}

static gboolean admit(GSocket *listener, GIOCondition events G_GNUC_UNUSED, void *data)
{
    Server *server = data;
    g_autoptr(GSocket) socket = g_socket_accept(listener, NULL, NULL);
    if (!socket || server->connections->len >= MOST_CONNECTIONS || host_is_over(server->host))
        return G_SOURCE_CONTINUE;
    g_socket_set_blocking(socket, FALSE);
    g_socket_set_keepalive(socket, TRUE);
    g_socket_set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL);
    Connection *connection = g_new(Connection, 1);
    *connection = (Connection){.server = server,
                               .socket = g_steal_pointer(&socket),
                               .client = host_connect(server->host, now_ms())};
    g_ptr_array_add(server->connections, connection);
    return G_SOURCE_CONTINUE;
}

static void send_output(Connection *connection, GByteArray *output)
{
    g_autoptr(GError) error = NULL;
    gssize sent =
        g_socket_send(connection->socket, (char *)output->data, output->len, NULL, &error);
    if (sent > 0)
        g_byte_array_remove_range(output, 0, (guint)sent);
    if ((sent < 0 && !must_wait(error)) || output->len > MOST_UNSENT_BYTES)
        connection->broken = true;
}

/* Sends what it can, and returns whether the connection goes on. To close a socket with input
 * unread would destroy our last words, so the client gets a moment to close it first. */
static bool tend(Connection *connection)
{
    GByteArray *output = client_output(connection->client);
    if (output->len)
        send_output(connection, output);
    if (client_is_dismissed(connection->client)) {
        if (!connection->close_by)
            connection->close_by = now_ms() + PARTING_MS;
        if (!output->len)
            g_socket_shutdown(connection->socket, FALSE, TRUE, NULL);
        connection->broken |= now_ms() >= connection->close_by;
    }
    GIOCondition wanted = output->len ? G_IO_IN | G_IO_OUT : G_IO_IN;
    if (wanted != connection->watched) {
        g_clear_pointer(&connection->watch, end_source);
        connection->watch = watch(connection->socket, wanted, receive, connection);
        connection->watched = wanted;
    }
    return !connection->broken;
}

/* Returns when there is next something to do, even if no socket stirs. */
static int64_t tend_all(Server *server)
{
    int64_t next = host_tick(server->host, now_ms());
    for (guint i = server->connections->len; i-- > 0;) {
        Connection *connection = server->connections->pdata[i];
        if (!tend(connection)) {
            g_ptr_array_remove_index(server->connections, i);
            next = 0;
        } else if (connection->close_by) {
            next = MIN(next, connection->close_by);
        }
    }
    return next;
}

static gboolean stop(void *host)
{
    host_stop(host);
    return G_SOURCE_CONTINUE;
}

static gboolean wake(void *data G_GNUC_UNUSED)
{
    return G_SOURCE_CONTINUE;
}

void server_run(GSocket *listener, Host *host, void (*ready)(GSocket *listener))
{
    g_autoptr(GPtrArray) connections = g_ptr_array_new_with_free_func(connection_free);
    Server server = {host, listener, connections};
    GSource *arrivals = watch(listener, G_IO_IN, admit, &server);
    guint interrupt = g_unix_signal_add(SIGINT, stop, host);
    guint terminate = g_unix_signal_add(SIGTERM, stop, host);
    ready(listener);
    for (int64_t next = tend_all(&server); !host_is_over(host) || connections->len;
         next = tend_all(&server)) {
        int64_t wait = next - now_ms();
        guint alarm = g_timeout_add((guint)CLAMP(wait, 0, G_MAXINT), wake, NULL);
        g_main_context_iteration(NULL, TRUE);
        g_source_remove(alarm);
    }
    g_source_remove(interrupt);
    g_source_remove(terminate);
    end_source(arrivals);
}
