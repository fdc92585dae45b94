#include "tests/support/daide_client.h"

#include "tests/support/program.h"

#include <string.h>

enum { PATIENCE_SECONDS = 60 };

struct TestHost {
    Scratch *home;
    GSubprocess *process;
    guint16 port;
};

struct TestClient {
    GSocketConnection *connection;
    GHashTable *names; /* by token, for powers and provinces */
    GString *last;
};

static const char *const standard_names[][2] = {
    {"41", "AUS ENG FRA GER ITA RUS TUR"},
    {"50", "BOH BUR GAL RUH SIL TYR UKR"},
    {"51", "BUD MOS MUN PAR SER VIE WAR"},
    {"52", "ADR AEG BAL BAR BLA EAS ECH GOB GOL HEL ION IRI MAO NAO NTH NWG SKA TYS WES"},
    {"54", "ALB APU ARM CLY FIN GAS LVN NAF PIC PIE PRU SYR TUS WAL YOR"},
    {"55", "ANK BEL BER BRE CON DEN EDI GRE HOL KIE LON LVP MAR NAP NWY POR ROM RUM SEV SMY SWE "
           "TRI TUN VEN"},
    {"57", "BUL SPA STP"},
};

TestHost *test_host_start(const char *options)
{
    TestHost *host = g_new(TestHost, 1);
    host->home = scratch_new();
    g_autofree char *line = g_strdup_printf("'%s' daide --home '%s' --listen 127.0.0.1:0 %s",
                                            program_path(), host->home, options);
    g_auto(GStrv) words = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));
    host->process =
        g_subprocess_newv((const char *const *)words,
                          G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL);
    char first[100] = "";
    for (size_t i = 0; i + 1 < sizeof first && !strchr(first, '\n'); i++)
        g_input_stream_read(g_subprocess_get_stderr_pipe(host->process), first + i, 1, NULL, NULL);
    assert_has(first, "listening on 127.0.0.1:");
    host->port = (guint16)g_ascii_strtoull(strrchr(first, ':') + 1, NULL, 10);
    return host;
}

void test_host_free(TestHost *host)
{
    g_subprocess_force_exit(host->process);
    g_subprocess_wait(host->process, NULL, NULL);
    g_object_unref(host->process);
    scratch_free(host->home);
    g_free(host);
}

char *test_host_finish(TestHost *host, int signal)
{
    if (signal)
        g_subprocess_send_signal(host->process, signal);
    char *record = NULL;
    g_autofree char *errors = NULL;
    g_assert_true(g_subprocess_communicate_utf8(host->process, NULL, NULL, &record, &errors, NULL));
    g_assert_cmpstr(errors, ==, "");
    g_assert_true(g_subprocess_get_successful(host->process));
    return record;
}

TestClient *test_client_dial(const TestHost *host)
{
    g_autoptr(GSocketClient) dialer = g_socket_client_new();
    g_socket_client_set_enable_proxy(dialer, FALSE);
    g_socket_client_set_timeout(dialer, PATIENCE_SECONDS);
    TestClient *client = g_new(TestClient, 1);
    *client = (TestClient){
        g_socket_client_connect_to_host(dialer, "127.0.0.1", host->port, NULL, NULL),
        g_hash_table_new_full(g_int_hash, g_int_equal, g_free, g_free), g_string_new(NULL)};
    g_assert_nonnull(client->connection);
    return client;
}

void test_client_free(TestClient *client)
{
    g_object_unref(client->connection);
    g_hash_table_unref(client->names);
    g_string_free(client->last, TRUE);
    g_free(client);
}

void test_client_write(TestClient *client, const char *bytes, size_t size)
{
    GOutputStream *out = g_io_stream_get_output_stream(G_IO_STREAM(client->connection));
    g_assert_true(g_output_stream_write_all(out, bytes, size, NULL, NULL, NULL));
}

/* The body of the next frame, or NULL at the end of the connection. */
static Message *read_frame(TestClient *client, int *type)
{
    GInputStream *in = g_io_stream_get_input_stream(G_IO_STREAM(client->connection));
    guint8 header[4];
    gsize got = 0;
    g_assert_true(g_input_stream_read_all(in, header, sizeof header, &got, NULL, NULL));
    if (got < sizeof header)
        return NULL;
    size_t size = (size_t)header[2] << 8 | header[3];
    g_autofree guint8 *body = g_malloc(size + 1);
    g_assert_true(g_input_stream_read_all(in, body, size, &got, NULL, NULL));
    *type = header[0];
    return frame_message(&(Frame){*type, body, got});
}

static void learn(TestClient *client, int token, const char *name)
{
    g_assert_cmpint(keyword_named(name), ==, 0);
    g_hash_table_insert(client->names, g_memdup2(&token, sizeof token), g_strdup(name));
}

static void learn_standard_names(TestClient *client)
{
    int number = 0;
    for (size_t row = 0; row < G_N_ELEMENTS(standard_names); row++) {
        int category = (int)g_ascii_strtoll(standard_names[row][0], NULL, 16) << 8;
        g_auto(GStrv) names = g_strsplit(standard_names[row][1], " ", -1);
        number = category == INLAND_TOKENS ? 0 : number;
        for (char **name = names; *name; name++)
            learn(client, category | number++, *name);
    }
}

TestClient *test_client_connect(const TestHost *host)
{
    TestClient *client = test_client_dial(host);
    test_client_write(client, "\0\0\0\4\0\1\xDA\x10", 8);
    int type = -1;
    g_autoptr(Message) body = read_frame(client, &type);
    g_assert_cmpint(type, ==, FRAME_REPRESENTATION);
    Span words = message_span(body);
    if (words.count == 0)
        learn_standard_names(client);
    for (const DaideToken *at = words.at; at < words.at + words.count; at += 3)
        learn(client, at[0], (char[]){(char)(at[1] >> 8), (char)at[1], (char)(at[2] >> 8), '\0'});
    return client;
}

static DaideToken token_of(const TestClient *client, const char *word)
{
    if (keyword_named(word))
        return keyword_named(word);
    GHashTableIter each;
    void *token = NULL, *name = NULL;
    int found = 0, matches = 0;
    for (g_hash_table_iter_init(&each, client->names);
         g_hash_table_iter_next(&each, &token, &name);)
        if (g_str_equal(name, word) && ++matches)
            found = *(int *)token;
    g_assert_cmpint(matches, ==, g_ascii_isalpha(*word));
    return matches ? (DaideToken)found : token_from_integer(g_ascii_strtoll(word, NULL, 10));
}

void test_client_send(TestClient *client, const char *text)
{
    g_autoptr(Message) message = message_new();
    for (const char *at = text; *at; at += strspn(at, " ")) {
        if (*at == '\'') {
            while (*++at != '\'')
                PUT(message, (DaideToken)(LETTER_TOKENS | *at));
            at++;
            continue;
        }
        g_autofree char *word = g_strndup(at, MAX(1, strcspn(at, " ()")));
        PUT(message, token_of(client, word));
        at += strlen(word);
    }
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    frame_write(bytes, FRAME_DIPLOMACY, message_span(message));
    test_client_write(client, (char *)bytes->data, bytes->len);
}

static void print_token(TestClient *client, DaideToken before, int token, DaideToken after)
{
    GString *text = client->last;
    if (text->len && before != BRA && token != KET && !token_is_letter(before))
        g_string_append_c(text, ' ');
    if (token_is_letter((DaideToken)token))
        g_string_append_printf(text, "%s%c%s", token_is_letter(before) ? "" : "'", token & 0xFF,
                               token_is_letter(after) ? "" : "'");
    else if (token_is_integer((DaideToken)token))
        g_string_append_printf(text, "%d", token_integer((DaideToken)token));
    else if (keyword_name((DaideToken)token))
        g_string_append(text, keyword_name((DaideToken)token));
    else
        g_string_append(text, g_hash_table_lookup(client->names, &token));
}

const char *test_client_ask(TestClient *client, const char *message)
{
    if (message)
        test_client_send(client, message);
    int type = -1;
    g_autoptr(Message) body = read_frame(client, &type);
    if (!body || type == FRAME_FINAL)
        return body ? "FM" : "EOF";
    g_string_assign(client->last, type == FRAME_ERROR ? "EM" : "");
    Span tokens = message_span(body);
    for (DaideToken before = 0; tokens.count;) {
        DaideToken token = span_take(&tokens);
        print_token(client, before, token, span_peek(tokens));
        before = token;
    }
    return client->last->str;
}

const char *test_client_await(TestClient *client, const char *start)
{
    for (;;) {
        const char *message = test_client_ask(client, NULL);
        if (g_str_has_prefix(message, start))
            return message;
        if (g_str_equal(message, "EOF"))
            g_error("the connection ended before %s", start);
    }
}

TestClient *test_client_join(const TestHost *host, const char *name)
{
    TestClient *client = test_client_connect(host);
    g_autofree char *request = g_strdup_printf("NME ('%s') ('1')", name);
    test_client_send(client, request);
    g_autofree char *yes = g_strdup_printf("YES (%s)", test_client_await(client, "MAP"));
    test_client_send(client, yes);
    return client;
}
