#include <sys/stat.h>

#include "judge/base/config.h"
#include "judge/base/error.h"
#include "judge/base/resource.h"
#include "judge/base/setting.h"
#include "tests/support/program.h"

static void test_defaults(void)
{
    g_autoptr(Scratch) folder = scratch_new();
    g_autofree char *home = g_build_filename(folder, "new", "home", NULL);
    g_autoptr(Config) config = config_load(home, NULL);
    g_assert_cmpstr(config->address, ==, "judge@localhost");
    g_assert_cmpstr(config->code, ==, "JUDGE");
    g_assert_cmpstr(config->send.url, ==, "maildir:outbox");
    g_assert_null(config->lmtp);
    struct stat status;
    g_assert_cmpint(stat(home, &status), ==, 0);
    g_assert_cmpuint(status.st_mode & 0777, ==, 0700);
}

static void test_as_people_save_it(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_free(
        scratch_write(home, "judge.conf",
                      "\xef\xbb\xbf; mine\r\n [ Judge ] \r\nADDRESS\u00a0= “Judge@Example.org”\r\n"
                      "keeper=\r\n[SEND]\r\n\turl = SMTPS://mail.example # provider\r\n"
                      "user=me\r\nPassword-Command=echo 'a #b'\r\nca_file=../ca.pem\r\n"
                      "plus addresses=Off\r\n[limits]\r\nmails_per_hour=0"));
    g_autoptr(Config) config = config_load(home, NULL);
    g_assert_cmpstr(config->address, ==, "judge@example.org");
    g_assert_null(config->keeper);
    g_assert_cmpstr(config->send.url, ==, "smtps://mail.example");
    g_assert_cmpstr(config->send.password_command, ==, "echo 'a #b'");
    g_assert_true(g_path_is_absolute(config->send.ca_file));
    g_assert_false(config->plus_addresses);
    g_assert_cmpint(config->mails_per_hour, ==, 0);
}

/* GLib alone would take UTC+2 for two hours west, and EST for a clock with no summer. */
static void test_zones_read_as_players_zones_do(void)
{
    static const char *const cases[][2] = {{"timezone=UTC+2", "+02:00"},
                                           {"timezone=EST", "America/New_York"},
                                           {"timezone=europe/paris", "Europe/Paris"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Config) config = config_parse("/home", cases[i][0], NULL);
        g_assert_cmpstr(config->timezone, ==, cases[i][1]);
    }
}

static void test_check_says_how_mail_goes(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autoptr(Run) run = run_program(home, NULL, NULL, "check");
    assert_has(run->out, "maildir:outbox, so it does not leave this machine");
    assert_has(run->out, "only by `judge filter`");
}

static void test_errors_name_the_line(void)
{
    static const char *const cases[][2] = {
        {"\n[judeg]", "line 2: [judeg] is not one of"},
        {"[judge]\nadress=a@b", "line 2: there is no setting 'adress'; [judge] takes address,"},
        {"[judge]\nlmtp=unix:x", "line 2: lmtp belongs under [receive]"},
        {"code=A\n\ncode=B", "line 3: code is also set on line 1"},
        {"address=Judge <a@b>", "line 1: address must be a bare"},
        {"timezone=Mars/Tharsis", "line 1: timezone must be"},
        {"[limits]\nmails_per_hour=-1", "line 2: mails_per_hour must be a whole number from 0"},
        {"[send]\nurl=smtp://me:hunter2@host.example", "line 2: url must be"},
        {"[send]\npassword=hunter2", "password_file"},
        {"[send]\nuser=me", "line 2: a user needs"},
        {"[receive]\ntoken_file=t", "line 2: token_file needs a user in [receive]"},
        {"[send]\nuser=me\npassword_file=p\ntoken_file=t", "line 4: set password_file or token"},
        {"[receive]\nlmtp=2424", "line 2: lmtp must be HOST:PORT"},
        {"hunter2", "line 1: write NAME=VALUE"},
        {"[", "line 1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(config_parse("/home", cases[i][0], &error));
        g_assert_error(error, JUDGE_ERROR, JUDGE_ERROR_CONFIG);
        assert_has(error->message, cases[i][1]);
        assert_lacks(error->message, "hunter2");
    }
}

static void test_sample_shows_every_setting_and_default(void)
{
    for (const Setting *each = all_settings; each->name; each++) {
        g_autofree char *section = g_strdup_printf("\n[%s]\n", each->section);
        g_autofree char *line =
            g_strdup_printf("\n#%s=%s", each->name, each->fallback ? each->fallback : "");
        assert_has(strstr(resource_text("contrib/judge.conf"), section), line);
    }
}

static void test_init(void)
{
    g_autoptr(Scratch) home = scratch_new();
    g_autoptr(Run) bad = run_program(home, NULL, NULL, "init --timezone Nowhere");
    g_assert_cmpint(bad->status, ==, EX_USAGE);
    g_autoptr(Run) first = run_program(home, NULL, NULL, "init --address j@example.org --code usa");
    g_assert_cmpint(first->status, ==, EX_OK);
    g_autoptr(Run) second = run_program(home, NULL, NULL, "init");
    assert_has(second->err, "already there");
    g_autoptr(Config) config = config_load(home, NULL);
    g_assert_cmpstr(config->address, ==, "j@example.org");
    g_assert_cmpstr(config->code, ==, "USA");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/config/defaults", test_defaults);
    g_test_add_func("/config/as-people-save-it", test_as_people_save_it);
    g_test_add_func("/config/zones", test_zones_read_as_players_zones_do);
    g_test_add_func("/config/check", test_check_says_how_mail_goes);
    g_test_add_func("/config/errors", test_errors_name_the_line);
    g_test_add_func("/config/sample", test_sample_shows_every_setting_and_default);
    g_test_add_func("/config/init", test_init);
    return g_test_run();
}
