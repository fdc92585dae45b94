#include <glob.h>

#include "judge/transport/transport.h"
#include "tests/support/fake_server.h"
#include "tests/support/program.h"

static Config *config_with(const char *home, const char *settings)
{
    g_autofree char *text = g_strconcat("address=judge@judge.example\n[send]\n", settings, NULL);
    g_autoptr(GError) error = NULL;
    Config *config = config_parse(home, text, &error);
    g_assert_no_error(error);
    return config;
}

static Config *smtp_config(const FakeServer *server, const char *more)
{
    g_autofree char *settings =
        g_strdup_printf("url=smtp://127.0.0.1:%d\n%s", fake_server_port(server), more);
    return config_with("/nonexistent", settings);
}

static Delivery send_text(Transport *transport, const char *text, GError **error)
{
    Parcel parcel = {"judge@judge.example", "-a@player.example", text, strlen(text)};
    return transport_send(transport, &parcel, error);
}

static Delivery send_once(const Config *config, const char *expected_error)
{
    g_autoptr(Transport) transport = transport_new(config, NULL);
    g_autoptr(GError) error = NULL;
    Delivery delivery = send_text(transport, "Subject: x\r\n\r\n.\nend\n", &error);
    assert_has(error ? error->message : "", expected_error);
    return delivery;
}

static void test_maildir_names_sort_in_sending_order(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autoptr(Config) config = config_with(home, "");
    g_autoptr(Transport) transport = transport_new(config, NULL);
    for (char text[] = "a\n"; *text <= 'l'; ++*text) {
        g_assert_cmpint(send_text(transport, text, NULL), ==, DELIVERY_SENT);
        if (*text == 'a' || *text == 'k')
            g_assert_true(transport_flush(transport, NULL));
    }
    g_autofree char *pattern = g_build_filename(home, "outbox/new/*", NULL);
    glob_t found;
    g_assert_cmpint(glob(pattern, 0, NULL, &found), ==, 0);
    g_assert_cmpuint(found.gl_pathc, ==, 11);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        g_autofree char *text = NULL;
        g_assert_true(g_file_get_contents(found.gl_pathv[i], &text, NULL, NULL));
        g_assert_cmpint(*text, ==, 'a' + (int)i);
    }
    globfree(&found);
}

static void test_unwritable_maildir_blocks(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_free(scratch_write(home, "outbox", "a file"));
    g_autoptr(Config) config = config_with(home, "");
    g_assert_cmpint(send_once(config, "cannot write mail"), ==, DELIVERY_BLOCKED);
}

static void test_sendmail(void)
{
    static const struct {
        const char *script, *error;
        Delivery delivery;
    } cases[] = {
        {"cat >/dev/null", "", DELIVERY_SENT},
        {"echo \"$@\"; cat; exit 75",
         "75: -i -f judge@judge.example -- -a@player.example\nSubject: x\n\n.\nend",
         DELIVERY_DOUBTFUL},
        {"echo nobody >&2; exit 67", "nobody", DELIVERY_REFUSED},
        {"sleep 100", "did not finish", DELIVERY_BLOCKED},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Scratch) home = scratch_new();
        g_autofree char *path = scratch_write(home, "script", cases[i].script);
        g_autofree char *settings =
            g_strdup_printf("url=sendmail:/bin/sh %s\ntimeout_seconds=%d", path,
                            cases[i].delivery == DELIVERY_BLOCKED ? 1 : 60);
        g_autoptr(Config) config = config_with(home, settings);
        g_assert_cmpint(send_once(config, cases[i].error), ==, cases[i].delivery);
    }
    g_autoptr(Config) missing = config_with("/nonexistent", "url=sendmail:/nonexistent");
    g_assert_cmpint(send_once(missing, "/nonexistent"), ==, DELIVERY_BLOCKED);
}

static void test_smtp_reuses_its_connection_and_stuffs_dots(void)
{
    g_autoptr(FakeServer) server = fake_smtp_new();
    g_autoptr(Config) config = smtp_config(server, "");
    g_autoptr(Transport) transport = transport_new(config, NULL);
    for (int i = 0; i < 3; i++)
        g_assert_cmpint(send_text(transport, "a\n.\n.b\n", NULL), ==, DELIVERY_SENT);
    g_autofree char *heard = fake_server_heard(server);
    g_assert_cmpint(count_of(heard, "(connected)\nEHLO judge.example\n"), ==, 1);
    g_assert_cmpint(count_of(heard, "DATA\na\n..\n..b\n.\n"), ==, 3);
}

static void test_long_run_of_mail_does_not_fail(void)
{
    g_autoptr(FakeServer) server = fake_smtp_new();
    g_autofree char *wordy = g_strdup_printf("250 %5000s\n", "OK");
    fake_server_on(server, ".", wordy);
    g_autoptr(Config) config = smtp_config(server, "");
    g_autoptr(Transport) transport = transport_new(config, NULL);
    for (int i = 0; i < 80; i++)
        g_assert_cmpint(send_text(transport, "a\n", NULL), ==, DELIVERY_SENT);
}

static void test_only_a_refusal_of_the_recipient_is_final(void)
{
    static const struct {
        const char *command, *reply;
        Delivery delivery;
    } cases[] = {
        {"(connected)", "554 5.7.1 Not now", DELIVERY_BLOCKED},
        {"MAIL", "550 5.7.1 Who are you?", DELIVERY_BLOCKED},
        {"MAIL", "552 5.3.4 Too big", DELIVERY_DOUBTFUL},
        {"RCPT", "450 4.2.0 Greylisted", DELIVERY_LATER},
        {"RCPT", "550 5.1.1 No such user", DELIVERY_REFUSED},
        {"RCPT", "550 5.1.1 <relay@limit.example>: Unknown", DELIVERY_REFUSED},
        {"RCPT", "550 Unknown user", DELIVERY_REFUSED},
        {"RCPT", "553 5.1.8 Your domain does not exist", DELIVERY_DOUBTFUL},
        {"RCPT", "554 5.7.1 <a>: Relay access denied", DELIVERY_DOUBTFUL},
        {"RCPT", "550 5.4.5 Zu viele Nachrichten", DELIVERY_DOUBTFUL},
        {"RCPT", "550 SMTP AUTH is required for message submission", DELIVERY_DOUBTFUL},
        {"RCPT", "530 5.7.0 Log in first", DELIVERY_DOUBTFUL},
        {"DATA", "550-5.4.5 Daily quota exceeded\n550 5.4.5 See our help", DELIVERY_DOUBTFUL},
        {".", "451 4.3.0 Busy", DELIVERY_DOUBTFUL},
        {".", "421 4.3.2 Closing", DELIVERY_BLOCKED},
        {".", "554 5.6.0 Bad content", DELIVERY_DOUBTFUL},
        {".", "550 5.1.1 No such user", DELIVERY_DOUBTFUL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(FakeServer) server = fake_smtp_new();
        g_autofree char *reply = g_strconcat(cases[i].reply, "\n", NULL);
        fake_server_on(server, cases[i].command, reply);
        g_autoptr(Config) config = smtp_config(server, "");
        g_test_message("%s", cases[i].reply);
        g_assert_cmpint(send_once(config, strrchr(cases[i].reply, ' ')), ==, cases[i].delivery);
    }
}

static void test_logins(void)
{
    g_autoptr(FakeServer) server = fake_smtp_new();
    fake_server_on(server, "EHLO", "250-hello\n250 AUTH PLAIN XOAUTH2\n");
    fake_server_on(server, "AUTH", "334 \n");
    fake_server_on(server, "AG1lAHJpZ2h0", "235 Welcome\n");
    fake_server_on(server, "AG1lAHdyb25n", "535 5.7.8 No\n");
    fake_server_on(server, "dXNlcj1tZQFhdXRoPUJlYXJlciB0b2sBAQ==", "235 Welcome\n");
    g_autoptr(Config) right = smtp_config(server, "user=me\npassword_command=echo right; echo x");
    g_assert_cmpint(send_once(right, ""), ==, DELIVERY_SENT);
    g_autoptr(Config) token = smtp_config(server, "user=me\ntoken_command=echo tok");
    g_assert_cmpint(send_once(token, ""), ==, DELIVERY_SENT);
    g_autoptr(Config) wrong = smtp_config(server, "user=me\npassword_command=echo wrong");
    g_assert_cmpint(send_once(wrong, "check the user"), ==, DELIVERY_BLOCKED);
    g_autoptr(Config) lost = smtp_config(server, "user=me\npassword_file=lost");
    g_assert_cmpint(send_once(lost, "no password for"), ==, DELIVERY_BLOCKED);
}

static void test_no_login_without_required_tls(void)
{
    g_autoptr(FakeServer) server = fake_smtp_new();
    fake_server_on(server, "EHLO", "250-hello\n250 AUTH PLAIN\n");
    g_autoptr(Config) config = smtp_config(server, "tls=yes\nuser=me\npassword_command=echo x");
    g_assert_cmpint(send_once(config, "STARTTLS"), ==, DELIVERY_BLOCKED);
    g_autofree char *heard = fake_server_heard(server);
    assert_lacks(heard, "AUTH");
}

static void test_silent_server_times_out(void)
{
    g_autoptr(FakeServer) server = fake_smtp_new();
    fake_server_on(server, ".", "");
    g_autoptr(Config) config = smtp_config(server, "timeout_seconds=1");
    g_assert_cmpint(send_once(config, "server is up"), ==, DELIVERY_BLOCKED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/maildir/order", test_maildir_names_sort_in_sending_order);
    g_test_add_func("/maildir/unwritable", test_unwritable_maildir_blocks);
    g_test_add_func("/sendmail/statuses", test_sendmail);
    g_test_add_func("/smtp/reuse", test_smtp_reuses_its_connection_and_stuffs_dots);
    g_test_add_func("/smtp/long-run", test_long_run_of_mail_does_not_fail);
    g_test_add_func("/smtp/replies", test_only_a_refusal_of_the_recipient_is_final);
    g_test_add_func("/smtp/logins", test_logins);
    g_test_add_func("/smtp/tls-required", test_no_login_without_required_tls);
    g_test_add_func("/smtp/timeout", test_silent_server_times_out);
    return g_test_run();
}
