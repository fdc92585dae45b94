#include "tests/support/lmtp_client.h"

enum { PATIENCE_SECONDS = 60 };

GSocket *lmtp_connect(int port, const char *path)
{
    g_autoptr(GSocketAddress) address =
        port ? g_inet_socket_address_new_from_string("127.0.0.1", (guint)port)
             : g_unix_socket_address_new(path);
    for (int tries = 0; tries < PATIENCE_SECONDS * 100; tries++) {
        g_autoptr(GSocket) socket =
            g_socket_new(g_socket_address_get_family(address), G_SOCKET_TYPE_STREAM, 0, NULL);
        g_socket_set_timeout(socket, PATIENCE_SECONDS);
        if (g_socket_connect(socket, address, NULL, NULL)) {
            g_free(lmtp_exchange(socket, "LHLO test\r\n", 2));
            return g_steal_pointer(&socket);
        }
        g_usleep(10 * G_TIME_SPAN_MILLISECOND);
    }
    g_error("the LMTP server did not come up");
}

static int whole_replies(const char *text)
{
    int count = 0;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        count += text[3] == ' ';
    return count;
}

char *lmtp_exchange(GSocket *socket, const char *text, int replies)
{
    while (*text) {
        gssize sent = g_socket_send(socket, text, strlen(text), NULL, NULL);
        g_assert_cmpint(sent, >, 0);
        text += sent;
    }
    GString *heard = g_string_new(NULL);
    while (whole_replies(heard->str) < replies) {
        char block[1024];
        gssize got = g_socket_receive(socket, block, sizeof block, NULL, NULL);
        g_assert_cmpint(got, >, 0);
        g_string_append_len(heard, block, got);
    }
    return g_string_free(heard, FALSE);
}

int lmtp_deliver(GSocket *socket, const char *from, const char *to, const char *mail)
{
    g_autofree char *envelope =
        g_strdup_printf("MAIL FROM:<%s>\r\nRCPT TO:<%s>\r\nDATA\r\n", from, to);
    g_free(lmtp_exchange(socket, envelope, 3));
    g_autoptr(GString) data = g_string_append(g_string_new(mail), "\n.\n");
    g_string_replace(data, "\n", "\r\n", 0);
    g_autofree char *reply = lmtp_exchange(socket, data->str, 1);
    return (int)g_ascii_strtoll(reply, NULL, 10);
}
