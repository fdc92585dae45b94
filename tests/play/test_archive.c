/* Games coming in by `judge import game`, and going out by ARCHIVE and `judge archive`. */
#include "tests/support/judge.h"

#include <sysexits.h>

static const char record[] = "player France: " FRANCE "\nplayer Italy: Niccolo\n"
                             "orders S1901M\nFrance: A par - bur\nItaly: A ven - tyr\n"
                             "pending F1901M\nFrance: A bur - bel\n";

static void import(TestJudge *judge, const char *text, const char *options)
{
    g_autofree char *path = scratch_write(judge->home, "record", text);
    g_autofree char *line = g_strdup_printf("import game Alpha '%s' %s", path, options);
    test_run(judge, line);
}

static void test_an_imported_game_goes_on(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    import(judge, record, "--master " MASTER " --player G=" GERMANY);
    const SentMail *to_germany = test_find(judge, GERMANY, "F1901M Game Moved");
    assert_lacks(to_germany->text, "-> Belgium");
    assert_has(test_sent_to(judge, FRANCE), "France: Army Burgundy -> Belgium.");
    g_autofree char *reset = test_reset_line(test_find(judge, MASTER, "Game Moved"), "chief");
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "abandoned");

    test_reply(judge, to_germany, GERMANY, "A mun - ruh");
    test_mail(judge, ITALY, "SIGNON Ialpha secret\nA tyr - vie");
    test_mail(judge, MASTER, reset);
    test_master(judge, "PROCESS");
    const char *game = test_run(judge, "export alpha");
    assert_has(game, "position F1901B\n");
    assert_has(game, "units France: A bel, ");
    assert_has(game, "Germany: A mun - ruh\n");
    assert_has(test_mail(judge, STRANGER, "HISTORY alpha"), "Italy: Army Venice -> Tyrolia.\n");
    test_run(judge, "check");
}

static void test_a_finished_game_mails_nobody(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    import(judge, "player France: " FRANCE "\norders S1901M\nresult draw France Italy\n", "");
    g_assert_cmpuint(judge->mails->len, ==, 0);
    g_assert_cmpstr(test_status(judge, "state"), ==, "over");
    assert_has(test_run(judge, "export alpha"), "result draw France Italy\n");
    test_run(judge, "check");
}

static void test_a_refused_import_changes_nothing(void)
{
    static const char *const cases[][2] = {
        {"import game no-good -", "letters and digits"},
        {"import game alpha - --player Italy=" FRANCE, "two powers"},
        {"import game alpha - --player Gondor=" ITALY, "--player takes"},
        {"import game alpha - --master nobody", "address"},
    };
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = test_try(judge, record, cases[i][0]);
        assert_has(run->err, cases[i][1]);
    }
    import(judge, "variant standard\n", "");
    assert_lacks(test_sent_to(judge, FRANCE), "Game Moved");
    g_autoptr(Run) again = test_try(judge, record, "import game alpha -");
    assert_has(again->err, "already a game");
}

static TestJudge *gunboat_game_with_secrets(void)
{
    TestJudge *judge = test_judge_started("SET VARIANT GUNBOAT");
    test_player(judge, FRANCE,
                "A par - bur\nBROADCAST\nFrom here <we> march. Write to me@home.example\nENDPRESS\n"
                "PRESS TO G\nhush hush\nENDPRESS");
    test_master(judge, "PROCESS");
    test_player(judge, FRANCE, "A bur - bel");
    return judge;
}

static void assert_keeps_secrets(const char *text)
{
    assert_lacks(text, "hush");
    assert_lacks(text, "france@");
    assert_lacks(text, "bur - bel");
    assert_lacks(text, "-> Belgium");
}

static void test_archive_by_mail(gconstpointer game)
{
    g_autoptr(TestJudge) judge = test_judge_copy(game);
    assert_has(test_mail(judge, STRANGER, "ARCHIVE nosuch"), "Error Flag");
    test_mail(judge, STRANGER, "ARCHIVE alpha");
    const SentMail *reply = test_find(judge, STRANGER, "Re:");
    assert_has(reply->types, "application/mbox");
    assert_has(reply->parts, "France: A par - bur\n");
    assert_has(reply->parts, "\n\nFrom judge@judge.example Mon Jan  4 12:00:00 2027\n");
    assert_has(reply->parts, "Subject: TEST:alpha - S1901M Results\n");
    assert_lacks(reply->parts, "\nFrom here");
    assert_keeps_secrets(reply->parts);
}

/* All the text files of the game's folder, each under its name. */
static char *write_site(TestJudge *judge)
{
    g_autofree char *line = g_strdup_printf("archive alpha '%s/site'", judge->home);
    test_run(judge, line);
    g_autofree char *folder = g_build_filename(judge->home, "site", "alpha", NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    GString *all = g_string_new(NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = NULL;
        g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
        g_string_append_printf(all, "file %s\n%s\n", name,
                               g_str_has_suffix(name, "png") ? "" : text);
    }
    return g_string_free(all, FALSE);
}

static void test_site(gconstpointer game)
{
    g_autoptr(TestJudge) judge = test_judge_copy(game);
    g_autofree char *site = write_site(judge);
    assert_has(site, "file F1901M.html\n");
    assert_has(site, "<b>France:</b> Army Paris <span");
    assert_has(site, "-&gt;</span> Burgundy.");
    assert_has(site, "From here &lt;we&gt; march. Write to me@…\n");
    assert_lacks(site, "-&gt;</span> Belgium");
    assert_lacks(site, "-&gt; Belgium");
    assert_keeps_secrets(site);

    test_master(judge, "ROLLBACK");
    g_autofree char *after = write_site(judge);
    assert_lacks(after, "file F1901M");
    assert_lacks(after, "-&gt; Burgundy");
}

static void test_another_site_is_left_alone(gconstpointer game)
{
    g_autoptr(TestJudge) judge = test_judge_copy(game);
    g_autofree char *path = scratch_write(judge->home, "www/index.html", "mine");
    g_autofree char *line = g_strdup_printf("archive alpha '%s/www'", judge->home);
    g_autoptr(Run) run = test_try(judge, NULL, line);
    g_assert_cmpint(run->status, ==, EX_USAGE);
    assert_has(run->err, "another site");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) game = gunboat_game_with_secrets();
    g_test_add_func("/import-game/goes-on", test_an_imported_game_goes_on);
    g_test_add_func("/import-game/finished", test_a_finished_game_mails_nobody);
    g_test_add_func("/import-game/refused", test_a_refused_import_changes_nothing);
    g_test_add_data_func("/archive/mail", game, test_archive_by_mail);
    g_test_add_data_func("/archive/site", game, test_site);
    g_test_add_data_func("/archive/another-site", game, test_another_site_is_left_alone);
    return g_test_run();
}
