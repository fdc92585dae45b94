#include "tests/support/fake_server.h"

#include <gio/gio.h>
#include <stdbool.h>

#include "tests/support/program.h"

struct FakeServer {
    bool tagged;
    GSocket *socket;
    GCancellable *stop;
    GThread *thread;
    GMutex mutex;
    GPtrArray *rules; /* command, reply, command, reply… */
    GString *heard;
};

static GSocket *bound_socket(void)
{
    GSocket *socket = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
    g_autoptr(GSocketAddress) any_port = g_inet_socket_address_new_from_string("127.0.0.1", 0);
    g_assert_true(g_socket_bind(socket, any_port, FALSE, NULL));
    return socket;
}

static int port_of(GSocket *socket)
{
    g_autoptr(GSocketAddress) address = g_socket_get_local_address(socket, NULL);
    return g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(address));
}

int unused_port(void)
{
    g_autoptr(GSocket) socket = bound_socket();
    return port_of(socket);
}

static GString *reply_to(FakeServer *server, const char *line)
{
    g_autofree char *tag = g_strndup(line, strcspn(line, " "));
    const char *command = server->tagged && strchr(line, ' ') ? strchr(line, ' ') + 1 : line;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) lock = g_mutex_locker_new(&server->mutex);
    guint i = server->rules->len - 2;
    while (!g_str_has_prefix(command, server->rules->pdata[i]))
        i -= 2;
    GString *reply = g_string_new(server->rules->pdata[i + 1]);
    g_string_replace(reply, "TAG", tag, 0);
    g_string_replace(reply, "\n", "\r\n", 0);
    return reply;
}

static void talk(FakeServer *server, GSocket *client)
{
    g_autoptr(GSocketConnection) connection = g_socket_connection_factory_create_connection(client);
    g_autoptr(GDataInputStream) in =
        g_data_input_stream_new(g_io_stream_get_input_stream(G_IO_STREAM(connection)));
    g_data_input_stream_set_newline_type(in, G_DATA_STREAM_NEWLINE_TYPE_CR_LF);
    bool in_data = false;
    for (char *line = g_strdup("(connected)"); line;
         line = g_data_input_stream_read_line(in, NULL, server->stop, NULL)) {
        g_mutex_lock(&server->mutex);
        g_string_append_printf(server->heard, "%s\n", line);
        g_mutex_unlock(&server->mutex);
        if (!in_data || g_str_equal(line, ".")) {
            g_autoptr(GString) reply = reply_to(server, line);
            in_data = g_str_has_prefix(reply->str, "354");
            g_output_stream_write_all(g_io_stream_get_output_stream(G_IO_STREAM(connection)),
                                      reply->str, reply->len, NULL, server->stop, NULL);
        }
        g_free(line);
    }
}

static gpointer serve(gpointer data)
{
    FakeServer *server = data;
    for (GSocket *client; (client = g_socket_accept(server->socket, server->stop, NULL));) {
        talk(server, client);
        g_object_unref(client);
    }
    return NULL;
}

static FakeServer *start(bool tagged, const char *usual_reply)
{
    FakeServer *server = g_new0(FakeServer, 1);
    server->tagged = tagged;
    server->socket = bound_socket();
    server->stop = g_cancellable_new();
    server->rules = g_ptr_array_new_with_free_func(g_free);
    server->heard = g_string_new(NULL);
    fake_server_on(server, "", usual_reply);
    g_assert_true(g_socket_listen(server->socket, NULL));
    server->thread = g_thread_new("fake server", serve, server);
    return server;
}

FakeServer *fake_smtp_new(void)
{
    FakeServer *server = start(false, "250 OK\n");
    fake_server_on(server, "(connected)", "220 ready\n");
    fake_server_on(server, "DATA", "354 go on\n");
    return server;
}

FakeServer *fake_imap_new(void)
{
    FakeServer *server = start(true, "TAG OK done\n");
    fake_server_on(server, "(connected)", "* OK ready\n");
    fake_server_on(server, "SELECT", "* OK [UIDVALIDITY 7] valid\nTAG OK done\n");
    fake_imap_hold(server, (const char *[]){NULL});
    return server;
}

void fake_server_on(FakeServer *server, const char *command, const char *reply)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) lock = g_mutex_locker_new(&server->mutex);
    g_ptr_array_add(server->rules, g_strdup(command));
    g_ptr_array_add(server->rules, g_strdup(reply));
}

void fake_imap_hold(FakeServer *server, const char *const *mails)
{
    g_autoptr(GString) found = g_string_new("* SEARCH");
    int count = 0;
    for (; mails[count]; count++) {
        size_t size = strlen(mails[count]) + (size_t)count_of(mails[count], "\n");
        g_autofree char *fetch = g_strdup_printf("UID FETCH %d ", 11 + count);
        g_autofree char *body = g_strdup_printf("* %d FETCH (BODY[] {%zu}\n%s)\nTAG OK done\n",
                                                count + 1, size, mails[count]);
        fake_server_on(server, fetch, body);
        g_string_append_printf(found, " %d", 11 + count);
    }
    fake_server_on(server, "UID SEARCH", g_string_append(found, "\nTAG OK done\n")->str);
    g_autofree char *status =
        g_strdup_printf("* STATUS INBOX (MESSAGES %d UIDVALIDITY 7)\nTAG OK done\n", count);
    fake_server_on(server, "STATUS", status);
}

int fake_server_port(const FakeServer *server)
{
    return port_of(server->socket);
}

char *fake_server_heard(FakeServer *server)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) lock = g_mutex_locker_new(&server->mutex);
    return g_strdup(server->heard->str);
}

void fake_server_free(FakeServer *server)
{
    g_cancellable_cancel(server->stop);
    g_thread_join(server->thread);
    g_object_unref(server->socket);
    g_object_unref(server->stop);
    g_ptr_array_unref(server->rules);
    g_string_free(server->heard, TRUE);
    g_free(server);
}
