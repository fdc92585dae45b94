#include "judge/transport/listener.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/stat.h>
#include <sys/un.h>

#include "judge/base/error.h"
#include "judge/transport/lmtp.h"

enum {
    MOST_CLIENTS = 256,
    MOST_HELD_BYTES = 128 * 1024 * 1024, /* of unfinished mail, among all clients */
    SMALL_MAIL_BYTES = 256 * 1024,       /* which is taken even past that */
    IDLE_SECONDS = 300,                  /* RFC 5321, 4.5.3.2.7 */
    PROBE_SECONDS = 5,
};

struct Listener {
    GSocket *socket;
    char *path; /* of a unix socket */
    char *host;
    Receiver receiver;
    GCancellable *stop;
    int clients, held_bytes; /* atomic */
};

static const char *unix_path(const char *place)
{
    return g_str_has_prefix(place, "unix:") ? place + strlen("unix:") : NULL;
}

static GSocketAddress *address_of(const char *place, GError **error)
{
    const char *path = unix_path(place);
    if (path && strlen(path) >= sizeof(struct sockaddr_un){0}.sun_path) {
        fail(error, JUDGE_ERROR_CONFIG, "the path is too long for a socket");
        return NULL;
    }
    if (path)
        return g_unix_socket_address_new(path);
    g_autoptr(GSocketConnectable) name = g_network_address_parse(place, 0, error);
    if (!name)
        return NULL;
    g_autoptr(GSocketAddressEnumerator) addresses = g_socket_connectable_enumerate(name);
    return g_socket_address_enumerator_next(addresses, NULL, error);
}

static GSocket *socket_for(GSocketAddress *address, GError **error)
{
    return g_socket_new(g_socket_address_get_family(address), G_SOCKET_TYPE_STREAM,
                        G_SOCKET_PROTOCOL_DEFAULT, error);
}

/* A connection to whatever is listening there, or NULL. */
static GSocket *call(GSocketAddress *address)
{
    g_autoptr(GSocket) socket = socket_for(address, NULL);
    if (!socket)
        return NULL;
    g_socket_set_timeout(socket, PROBE_SECONDS);
    return g_socket_connect(socket, address, NULL, NULL) ? g_steal_pointer(&socket) : NULL;
}

/* A judge that was killed leaves its socket's file behind. */
static void remove_if_stale(const char *path, GSocketAddress *address)
{
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISSOCK(status.st_mode))
        return;
    g_autoptr(GSocket) live = call(address);
    if (!live)
        unlink(path);
}

static bool start_listening(Listener *listener, const char *place, GError **error)
{
    g_autoptr(GSocketAddress) address = address_of(place, error);
    listener->socket = address ? socket_for(address, error) : NULL;
    if (!listener->socket)
        return false;
    if (unix_path(place))
        remove_if_stale(unix_path(place), address);
    if (!g_socket_bind(listener->socket, address, TRUE, error))
        return false;
    listener->path = g_strdup(unix_path(place));
    /* The mail server is another user. The socket's folder decides who may reach it. */
    if (listener->path)
        chmod(listener->path, 0666);
    g_socket_set_listen_backlog(listener->socket, MOST_CLIENTS);
    return g_socket_listen(listener->socket, error);
}

Listener *listener_new(const char *place, const char *host, Receiver receiver, GError **error)
{
    g_autoptr(Listener) listener = g_new0(Listener, 1);
    listener->host = g_strdup(host);
    listener->receiver = receiver;
    g_autoptr(GError) problem = NULL;
    if (start_listening(listener, place, &problem))
        return g_steal_pointer(&listener);
    fail(error, JUDGE_ERROR_CONFIG, "cannot listen at %s: %s; change lmtp in judge.conf", place,
         problem ? problem->message : "no such host");
    return NULL;
}

/* Even after a stop, a reply goes out if it can go at once. */
static bool say(GSocket *client, const char *text, GCancellable *stop)
{
    for (size_t left = strlen(text); left > 0;) {
        gssize sent = g_socket_send_with_blocking(client, text, left, FALSE, NULL, NULL);
        if (sent < 0)
            sent = g_socket_send(client, text, left, stop, NULL);
        if (sent < 0)
            return false;
        text += sent;
        left -= (size_t)sent;
    }
    return true;
}

/* Changes one client's share of the held bytes, and says whether it may have that much. */
static bool hold(Listener *listener, int *share, size_t bytes)
{
    int more = (int)bytes - *share;
    *share = (int)bytes;
    return g_atomic_int_add(&listener->held_bytes, more) + more <= MOST_HELD_BYTES ||
           bytes <= SMALL_MAIL_BYTES;
}

static void converse(Listener *listener, GSocket *client)
{
    g_autoptr(GString) replies = g_string_new(NULL);
    g_autoptr(Lmtp) lmtp = lmtp_new(listener->host, listener->receiver, replies);
    int share = 0;
    for (bool open = true; say(client, replies->str, listener->stop) && open;) {
        g_string_truncate(replies, 0);
        char block[16384];
        gssize got = g_socket_receive(client, block, sizeof block, listener->stop, NULL);
        open = got > 0 && lmtp_feed(lmtp, block, (size_t)got, replies);
        if (got < 0 || !hold(listener, &share, lmtp_held_bytes(lmtp))) {
            g_string_append(replies, "421 4.3.2 Closing; try again later\r\n");
            open = false;
        }
    }
    hold(listener, &share, 0);
}

static void serve_client(gpointer socket, gpointer data)
{
    Listener *listener = data;
    g_autoptr(GSocket) client = socket;
    g_socket_set_timeout(client, IDLE_SECONDS);
    if (!listener->path)
        g_socket_set_option(client, IPPROTO_TCP, TCP_NODELAY, 1, NULL);
    converse(listener, client);
    g_atomic_int_add(&listener->clients, -1);
}

static void admit(Listener *listener, GThreadPool *threads, GSocket *client)
{
    if (g_atomic_int_get(&listener->clients) < MOST_CLIENTS) {
        g_atomic_int_inc(&listener->clients);
        g_thread_pool_push(threads, g_object_ref(client), NULL);
    } else {
        say(client, "421 4.3.2 Too many connections; try again later\r\n", listener->stop);
    }
}

void listener_run(Listener *listener, GCancellable *stop)
{
    listener->stop = stop;
    GThreadPool *threads = g_thread_pool_new(serve_client, listener, -1, FALSE, NULL);
    while (!g_cancellable_is_cancelled(stop)) {
        g_autoptr(GError) error = NULL;
        g_autoptr(GSocket) client = g_socket_accept(listener->socket, stop, &error);
        if (client) {
            admit(listener, threads, client);
        } else if (!g_cancellable_is_cancelled(stop)) {
            g_warning("LMTP: %s", error->message);
            g_usleep(G_USEC_PER_SEC);
        }
    }
    g_socket_close(listener->socket, NULL);
    g_thread_pool_free(threads, FALSE, TRUE);
}

void listener_free(Listener *listener)
{
    if (listener->path)
        unlink(listener->path);
    g_clear_object(&listener->socket);
    g_free(listener->path);
    g_free(listener->host);
    g_free(listener);
}

static bool awaits_its_service(const char *place, const char *service_folder)
{
    g_autofree char *folder = g_path_get_dirname(unix_path(place) ? unix_path(place) : "");
    return g_strcmp0(folder, service_folder) == 0 && !g_file_test(folder, G_FILE_TEST_EXISTS);
}

bool listener_probe(const char *place, const char *service_folder, GError **error)
{
    if (awaits_its_service(place, service_folder))
        return true;
    g_autoptr(GSocketAddress) address = address_of(place, NULL);
    g_autoptr(GSocket) socket = address ? call(address) : NULL;
    if (!socket) {
        g_autoptr(Listener) trial = listener_new(place, "", (Receiver){0}, error);
        return trial != NULL;
    }
    char greeting[512] = "";
    g_socket_receive(socket, greeting, sizeof greeting - 1, NULL, NULL);
    return strstr(greeting, " LMTP judge ") ||
           fail(error, JUDGE_ERROR_CONFIG,
                "another program is listening at %s; change lmtp in judge.conf", place);
}
