/* web [GAMES]: the site's speed and memory with one running game and with many, while mail comes.
 */
#include <gio/gio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "judge/base/date.h"
#include "tests/support/crowd.h"
#include "tests/support/daemon.h"

enum { CONNECTIONS = 100, PAGES_EACH = 40, SAMPLES = 201 };

#define GAME "/games/g0"

typedef struct {
    guint16 port;
    char *cookie;
    int unfinished; /* atomic: clients that are still reading */
} Site;

typedef struct {
    GSocketConnection *connection;
    GDataInputStream *in;
    char *cookie, *body; /* of the last response */
    gsize size;
} Client;

static Client client_of(const Site *site)
{
    g_autoptr(GSocketClient) sockets = g_socket_client_new();
    g_socket_client_set_enable_proxy(sockets, FALSE);
    GSocketConnection *connection =
        g_socket_client_connect_to_host(sockets, "127.0.0.1", site->port, NULL, NULL);
    g_assert_nonnull(connection);
    GDataInputStream *in =
        g_data_input_stream_new(g_io_stream_get_input_stream(G_IO_STREAM(connection)));
    g_data_input_stream_set_newline_type(in, G_DATA_STREAM_NEWLINE_TYPE_CR_LF);
    return (Client){.connection = connection, .in = in, .cookie = g_strdup(site->cookie)};
}

static void client_clear(Client *client)
{
    g_object_unref(client->in);
    g_object_unref(client->connection);
    g_free(client->cookie);
    g_free(client->body);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Client, client_clear)

static void read_header(Client *client, const char *line)
{
    const char *value = strchr(line, ' ') + 1;
    if (g_str_has_prefix(line, "HTTP/"))
        g_assert_cmpint(strtol(value, NULL, 10), <, 400);
    if (g_str_has_prefix(line, "Content-Length:"))
        client->size = strtoul(value, NULL, 10);
    if (g_str_has_prefix(line, "Set-Cookie:")) {
        g_free(client->cookie);
        client->cookie = g_strndup(value, strcspn(value, ";"));
    }
}

/* Returns the milliseconds that it took. */
static double ask(Client *client, const char *method, const char *path, const char *encoding)
{
    gint64 began = g_get_monotonic_time();
    g_assert_true(g_output_stream_printf(
        g_io_stream_get_output_stream(G_IO_STREAM(client->connection)), NULL, NULL, NULL,
        "%s %s HTTP/1.1\r\nHost: x\r\nCookie: %s\r\nAccept-Encoding: %s\r\n\r\n", method, path,
        client->cookie, encoding));
    for (;;) {
        g_autofree char *line = g_data_input_stream_read_line(client->in, NULL, NULL, NULL);
        g_assert_nonnull(line);
        if (!*line)
            break;
        read_header(client, line);
    }
    g_free(client->body);
    client->body = g_malloc0(client->size + 1);
    g_input_stream_read_all(G_INPUT_STREAM(client->in), client->body, client->size, NULL, NULL,
                            NULL);
    return (double)(g_get_monotonic_time() - began) / 1e3;
}

static double median_ms(Client *client, const char *path)
{
    double times[SAMPLES];
    for (int i = 0; i < SAMPLES; i++)
        times[i] = ask(client, "GET", path, "gzip");
    return median(times, SAMPLES);
}

/* The page, and all that it and its script load. */
static double first_visit_kb(Client *client)
{
    ask(client, "GET", GAME, "gzip");
    gsize bytes = client->size;
    ask(client, "GET", GAME, "identity");
    g_autofree char *page = g_strdup(client->body);
    g_autoptr(GRegex) loads =
        g_regex_new("(?:<link[^>]* href|src|data-shape)=\"([^\"]+)", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(loads, page, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *found = g_match_info_fetch(match, 1);
        g_autoptr(GString) path = g_string_new(found);
        g_string_replace(path, "&amp;", "&", 0);
        ask(client, "GET", path->str, "gzip");
        bytes += client->size;
    }
    return (double)bytes / 1024;
}

static void *read_pages(void *data)
{
    Site *site = data;
    g_auto(Client) client = client_of(site);
    for (int i = 0; i < PAGES_EACH; i++)
        ask(&client, "GET", GAME, "gzip");
    g_atomic_int_add(&site->unfinished, -1);
    return NULL;
}

static char *read_about(const TestDaemon *daemon, const char *file)
{
    g_autofree char *path =
        g_build_filename("/proc", g_subprocess_get_identifier(daemon->process), file, NULL);
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static double cpu_ms(const TestDaemon *daemon)
{
    enum { USER_TIME = 13, SYSTEM_TIME };
    g_autofree char *stat = read_about(daemon, "stat");
    g_auto(GStrv) fields = g_strsplit(stat, " ", -1);
    return (strtod(fields[USER_TIME], NULL) + strtod(fields[SYSTEM_TIME], NULL)) * 1e3 /
           (double)sysconf(_SC_CLK_TCK);
}

static void load(Site *site, const Crowd *crowd, const TestDaemon *daemon)
{
    GThread *threads[CONNECTIONS];
    site->unfinished = CONNECTIONS;
    double cpu_before = cpu_ms(daemon), slowest_mail = 0;
    gint64 began = g_get_monotonic_time();
    for (int i = 0; i < CONNECTIONS; i++)
        threads[i] = g_thread_new("client", read_pages, site);
    int mails = 0;
    for (; g_atomic_int_get(&site->unfinished); mails++) {
        g_autofree char *mail = crowd_order_mail(crowd, mails);
        gint64 sent = g_get_monotonic_time();
        g_assert_cmpint(lmtp_deliver(daemon->lmtp, FRANCE, "judge@judge.example", mail), ==, 250);
        g_free(test_daemon_await_mail(daemon, "Auto-Submitted: auto-replied"));
        slowest_mail = MAX(slowest_mail, (double)(g_get_monotonic_time() - sent) / 1e3);
    }
    double seconds = (double)(g_get_monotonic_time() - began) / 1e6;
    for (int i = 0; i < CONNECTIONS; i++)
        g_thread_join(threads[i]);
    g_autofree char *status = read_about(daemon, "status");
    printf("  %.0f pages a second over %d connections, at %.2f ms of CPU each; %d mails answered "
           "meanwhile, the slowest in %.0f ms; at most %.0f MB\n",
           CONNECTIONS * PAGES_EACH / seconds, CONNECTIONS,
           (cpu_ms(daemon) - cpu_before) / (CONNECTIONS * PAGES_EACH), mails, slowest_mail,
           strtod(strstr(status, "VmHWM:") + strlen("VmHWM:"), NULL) / 1024);
}

static guint16 free_port(void)
{
    g_autoptr(GSocket) socket = g_socket_new(G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
    g_autoptr(GSocketAddress) any = g_inet_socket_address_new_from_string("127.0.0.1", 0);
    g_assert_true(g_socket_bind(socket, any, TRUE, NULL));
    g_autoptr(GSocketAddress) bound = g_socket_get_local_address(socket, NULL);
    return g_inet_socket_address_get_port(G_INET_SOCKET_ADDRESS(bound));
}

static void measure(int games)
{
    g_autoptr(Crowd) crowd = crowd_new(games, false);
    Site site = {.port = free_port(), .cookie = ""};
    g_autofree char *config =
        g_strdup_printf("[judge]\naddress=judge@judge.example\n[limits]\nmails_per_hour=0\n"
                        "[receive]\nlmtp=unix:lmtp\n[web]\nlisten=127.0.0.1:%d\n",
                        site.port);
    g_free(scratch_write(crowd->home->home, "judge.conf", config));
    g_autofree char *link =
        g_strchomp(g_strdup(strstr(test_run(crowd->home, "link " FRANCE), "/signin/")));
    g_autofree char *now = date_format_iso(crowd->home->now);
    TestDaemon daemon = {.home = crowd->home->home};
    test_daemon_start(&daemon, now);
    g_free(test_daemon_await_log(&daemon, "serving"));
    g_auto(Client) client = client_of(&site);
    ask(&client, "POST", link, "identity");
    site.cookie = client.cookie;
    double kb = first_visit_kb(&client);
    printf("web, %d running: a player's page takes %.1f ms and the lobby %.1f ms; a first visit "
           "loads %.0f KB\n",
           games, median_ms(&client, GAME), median_ms(&client, "/"), kb);
    load(&site, crowd, &daemon);
    test_daemon_stop(&daemon);
}

int main(int argc, char **argv)
{
    measure(1);
    measure(argc > 1 ? (int)strtol(argv[1], NULL, 10) : 10000);
    return 0;
}
