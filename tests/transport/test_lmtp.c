#include "judge/base/limits.h"
#include "judge/transport/listener.h"
#include "judge/transport/lmtp.h"
#include "tests/support/fake_server.h"
#include "tests/support/lmtp_client.h"
#include "tests/support/program.h"

#define ENVELOPE "LHLO x\r\nMAIL FROM:<a@x>\r\nRCPT TO:<j@x>\r\n"

/* Puts off any mail that says "later". */
static bool note_arrival(const Arrival *arrival, void *log)
{
    g_string_append_printf(log, "[%s|%s|%.*s]", arrival->sender, arrival->recipient,
                           (int)arrival->size, arrival->bytes);
    return !strstr(arrival->bytes, "later");
}

/* The replies' codes and the mails that arrived, for input that comes in pieces of random size. */
static char *dialogue(const char *input)
{
    GString *log = g_string_new(NULL);
    g_autoptr(GString) replies = g_string_new(NULL);
    g_autoptr(Lmtp) lmtp = lmtp_new("x", (Receiver){note_arrival, log}, replies);
    for (size_t left = strlen(input), size = 0; left > 0; left -= size, input += size) {
        size = (size_t)g_test_rand_int_range(1, left > 10000 ? 9999 : 9);
        size = MIN(size, left);
        lmtp_feed(lmtp, input, size, replies);
    }
    for (const char *line = replies->str; *line; line = strchr(line, '\n') + 1)
        if (line[3] == ' ')
            g_string_append_printf(log, " %.3s", line);
    return g_string_free(log, FALSE);
}

static void test_dialogues(void)
{
    static const char *const cases[][2] = {
        {"EHLO x\r\nMAIL FROM:<a@x>\r\nlhlo x\r\nRCPT TO:<j@x>\r\nDATA\r\nQUIT\r\nNOOP\r\n",
         " 220 500 503 250 503 503 221"},
        {"LHLO x\r\nmail from: <> BODY=8BITMIME\r\nRCPT TO:<>\r\nrcpt to:<j@x>\r\nDATA\r\n.\r\n",
         "[|j@x|] 220 250 250 501 250 354 250"},
        {ENVELOPE "RCPT TO:<j+t@x>\r\nRCPT TO:<j@x>\r\nDATA\r\nhi\r\n.\r\nDATA\r\n",
         "[a@x|j+t@x|hi\r\n] 220 250 250 250 250 250 354 250 250 250 503"},
        {ENVELOPE "DATA\r\n..\r\n..a\r\nb\n.\nc\r\n.\rd\r\n.\ne\n.\r\n\r\r\n.\r\n",
         "[a@x|j@x|.\r\n.a\r\nb\n.\nc\r\n\rd\r\n\ne\n.\r\n\r\r\n] 220 250 250 250 354 250"},
        {ENVELOPE "DATA\r\nlater\r\n.\r\n", "[a@x|j@x|later\r\n] 220 250 250 250 354 451"},
        {ENVELOPE "RSET\r\nDATA\r\n", " 220 250 250 250 250 503"},
        {ENVELOPE "DATA\r\nunfinished\r\n", " 220 250 250 250 354"},
        {"LHLO x\r\nMAIL FROM:<a@x> SIZE=99999999999999999999999\r\n", " 220 250 552"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases) * 20; i++) {
        g_autofree char *result = dialogue(cases[i / 20][0]);
        g_assert_cmpstr(result, ==, cases[i / 20][1]);
    }
}

static void test_limits(void)
{
    g_autofree char *filler = g_strnfill(LIMIT_MAIL_BYTES, 'x');
    g_autofree char *big =
        g_strdup_printf(ENVELOPE "DATA\r\n%s\r\n.\r\nNOOP %.5000s\r\nNOOP\r\n", filler, filler);
    g_autofree char *result = dialogue(big);
    g_assert_cmpstr(result, ==, " 220 250 250 250 354 552 500 250");

    g_autoptr(GString) crowd = g_string_new(ENVELOPE);
    for (int i = 0; i < 200; i++)
        g_string_append(crowd, i < 100 ? "RCPT TO:<j@x>\r\n" : "what\r\n");
    g_autofree char *crowded = dialogue(crowd->str);
    g_assert_cmpint(count_of(crowded, "250"), ==, 102);
    assert_has(crowded, "250 452 500");
    g_assert_true(g_str_has_suffix(crowded, "500 421"));
}

typedef struct {
    Listener *listener;
    GCancellable *stop;
} Server;

static gpointer run_server(gpointer data)
{
    listener_run(((Server *)data)->listener, ((Server *)data)->stop);
    return NULL;
}

static void try_listener(int port, const char *path)
{
    g_autofree char *place =
        port ? g_strdup_printf("127.0.0.1:%d", port) : g_strconcat("unix:", path, NULL);
    g_autoptr(GString) log = g_string_new(NULL);
    g_assert_true(listener_probe(place, NULL, NULL));
    g_autoptr(Listener) listener = listener_new(place, "x", (Receiver){note_arrival, log}, NULL);
    g_autoptr(GCancellable) stop = g_cancellable_new();
    Server server = {listener, stop};
    GThread *thread = g_thread_new("server", run_server, &server);

    g_autoptr(GSocket) slow = lmtp_connect(port, path);
    g_free(lmtp_exchange(slow, "MAIL FROM:<s@x>\r\nRCPT TO:<j@x>\r\nDATA\r\nhalf", 3));
    g_autoptr(GSocket) quick = lmtp_connect(port, path);
    g_assert_cmpint(lmtp_deliver(quick, "a@x", "j@x", "hi"), ==, 250);
    g_assert_true(listener_probe(place, NULL, NULL));
    g_assert_null(listener_new(place, "x", (Receiver){0}, NULL));

    g_cancellable_cancel(stop);
    g_thread_join(thread);
    g_assert_cmpstr(log->str, ==, "[a@x|j@x|hi\r\n]");
}

static void test_slow_client_blocks_nobody(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *path = g_build_filename(folder, "lmtp", NULL);
    try_listener(unused_port(), NULL);
    try_listener(0, path);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void test_only_a_dead_socket_is_replaced(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *path = scratch_write(folder, "lmtp", "precious");
    g_autofree char *place = g_strconcat("unix:", path, NULL);
    g_assert_false(listener_probe(place, NULL, NULL));
    g_assert_cmpint(unlink(path), ==, 0);

    g_autoptr(GSocket) dead = g_socket_new(G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, 0, NULL);
    g_autoptr(GSocketAddress) address = g_unix_socket_address_new(path);
    g_assert_true(g_socket_bind(dead, address, FALSE, NULL));
    g_assert_true(listener_probe(place, NULL, NULL));
}

static void test_only_the_service_folder_may_be_missing(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *missing = g_build_filename(scratch, "run", NULL);
    g_autofree char *place = g_strconcat("unix:", missing, "/lmtp", NULL);
    g_assert_false(listener_probe(place, NULL, NULL));
    g_assert_true(listener_probe(place, missing, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lmtp/dialogues", test_dialogues);
    g_test_add_func("/lmtp/limits", test_limits);
    g_test_add_func("/lmtp/slow-client", test_slow_client_blocks_nobody);
    g_test_add_func("/lmtp/dead-socket", test_only_a_dead_socket_is_replaced);
    g_test_add_func("/lmtp/missing-folder", test_only_the_service_folder_may_be_missing);
    return g_test_run();
}
