#include "judge/transport/imap.h"
#include "tests/support/fake_server.h"
#include "tests/support/program.h"

static bool take_all_but_bad(const Arrival *arrival, void *log)
{
    g_string_append_len(log, arrival->bytes, (gssize)arrival->size);
    return !g_str_has_prefix(arrival->bytes, "bad");
}

/* The mails that were offered, then any error, then what the server heard. */
static char *collect(FakeServer *server, const char *more)
{
    g_autofree char *text = g_strdup_printf("[receive]\nimap=imap://127.0.0.1:%d/Judge%%20Mail\n%s",
                                            fake_server_port(server), more);
    g_autoptr(Config) config = config_parse("/nonexistent", text, NULL);
    GString *log = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    if (!imap_collect(config, (Receiver){.take = take_all_but_bad, .data = log}, NULL, NULL,
                      &error))
        g_string_append_printf(log, "error: %s\n", error->message);
    g_autofree char *heard = fake_server_heard(server);
    return g_string_free(g_string_append(log, heard), FALSE);
}

static void test_only_what_was_taken_is_released(void)
{
    g_autoptr(FakeServer) server = fake_imap_new();
    fake_imap_hold(server, (const char *[]){"one\n", "bad\n", "three\n", NULL});
    g_autofree char *log = collect(server, "move_to=Done 100%");
    assert_has(log, "one\r\nbad\r\nthree\r\n(connected)");
    assert_has(log, "SELECT \"Judge Mail\"");
    assert_has(log, "UID COPY 11 \"Done 100%\"");
    assert_has(log, "UID STORE 13 +FLAGS.SILENT (\\Deleted)");
    assert_lacks(log, "STORE 12");
    assert_has(log, "CLOSE");
    g_assert_cmpint(count_of(log, "(connected)"), ==, 1);
}

static void test_unfetchable_mail_blocks_no_other(void)
{
    g_autoptr(FakeServer) server = fake_imap_new();
    fake_imap_hold(server, (const char *[]){"one\n", "two\n", NULL});
    fake_server_on(server, "UID FETCH 11", "TAG NO damaged\n");
    g_test_expect_message(NULL, G_LOG_LEVEL_WARNING, "mail 11 stays*damaged*");
    g_autofree char *log = collect(server, "");
    g_test_assert_expected_messages();
    assert_has(log, "two\r\n(connected)");
    assert_lacks(log, "STORE 11");
}

static void test_large_mailbox_is_searched_by_ranges(void)
{
    g_autoptr(FakeServer) server = fake_imap_new();
    fake_server_on(server, "STATUS", "* STATUS x (UIDVALIDITY 7 MESSAGES 1001)\nTAG OK done\n");
    g_autofree char *log = collect(server, "");
    assert_has(log, "SEARCH 1:500 ");
    assert_has(log, "SEARCH 501:1000 ");
    assert_has(log, "SEARCH 1001:1001 ");
}

static void test_failures_are_named(void)
{
    static const char *const cases[][3] = {
        {"LOGIN", "TAG NO wrong\n", "check the user"},
        {"STATUS", "TAG NO No such folder\n", "No such folder"},
        {"SELECT", "* OK [UIDVALIDITY 8] new\nTAG OK done\n", "UIDVALIDITY has changed"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(FakeServer) server = fake_imap_new();
        fake_imap_hold(server, (const char *[]){"one\n", NULL});
        fake_server_on(server, cases[i][0], cases[i][1]);
        g_autofree char *log = collect(server, "user=me\npassword_command=echo x");
        g_assert_true(g_str_has_prefix(log, "error: "));
        assert_has(log, cases[i][2]);
    }
}

static void test_gmail_mail_goes_to_the_trash(void)
{
    g_autoptr(FakeServer) server = fake_imap_new();
    fake_imap_hold(server, (const char *[]){"one\n", NULL});
    fake_server_on(server, "LIST",
                   "* LIST (\\All) \"/\" \"[Gmail]/Alle Nachrichten\"\n"
                   "* LIST (\\HasNoChildren \\Trash) \"/\" \"[Gmail]/Papierkorb\"\nTAG OK done\n");
    g_autofree char *elsewhere = collect(server, "");
    assert_lacks(elsewhere, "COPY");
    fake_server_on(server, "CAPABILITY", "* CAPABILITY IMAP4rev1 X-GM-EXT-1\nTAG OK done\n");
    g_autofree char *log = collect(server, "");
    assert_has(log, "UID COPY 11 \"[Gmail]/Papierkorb\"\n");
}

static void test_gssapi_is_passed_over(void)
{
    g_autoptr(FakeServer) server = fake_imap_new();
    fake_server_on(server, "CAPABILITY",
                   "* CAPABILITY IMAP4rev1 SASL-IR AUTH=GSSAPI AUTH=PLAIN\nTAG OK done\n");
    g_autofree char *log = collect(server, "user=me@example.org\npassword_command=echo x");
    assert_has(log, "AUTHENTICATE PLAIN");
    assert_lacks(log, "error");
}

static void test_server_with_only_the_login_command(void)
{
    g_autoptr(FakeServer) server = fake_imap_new();
    g_autofree char *log = collect(server, "user=me\npassword_command=echo x");
    assert_has(log, "LOGIN me x");
    assert_lacks(log, "error");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/imap/release", test_only_what_was_taken_is_released);
    g_test_add_func("/imap/unfetchable", test_unfetchable_mail_blocks_no_other);
    g_test_add_func("/imap/ranges", test_large_mailbox_is_searched_by_ranges);
    g_test_add_func("/imap/failures", test_failures_are_named);
    g_test_add_func("/imap/gmail", test_gmail_mail_goes_to_the_trash);
    g_test_add_func("/imap/gssapi", test_gssapi_is_passed_over);
    g_test_add_func("/imap/login-command", test_server_with_only_the_login_command);
    return g_test_run();
}
