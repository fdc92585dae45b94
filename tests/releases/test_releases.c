/* What each release saved must open, whole, in this one. keep.sh made the folders beside this file.
 */
#include "tests/support/judge.h"

#define RELEASES "tests/releases"

static TestJudge *copy_of(const char *version)
{
    g_autofree char *home = g_build_filename(RELEASES, version, NULL);
    g_autoptr(TestJudge) blank = test_judge_new(NULL);
    return test_judge_copy(&(TestJudge){.home = home, .now = blank->now});
}

static void test_games_are_as_they_were(gconstpointer version)
{
    g_autoptr(TestJudge) judge = copy_of(version);
    assert_has(test_run(judge, "check"), g_str_equal(version, "1.0.0") ? "5 games" : "9 games");
    g_autoptr(GDir) home = g_dir_open(judge->home, 0, NULL);
    for (const char *name; (name = g_dir_read_name(home));) {
        if (!g_str_has_suffix(name, ".record"))
            continue;
        g_autofree char *path = g_build_filename(judge->home, name, NULL);
        g_autofree char *export = g_strdup_printf("export %.*s", (int)strcspn(name, "."), name);
        g_autofree char *record = NULL;
        g_assert_true(g_file_get_contents(path, &record, NULL, NULL));
        g_assert_cmpstr(test_run(judge, export), ==, record);
    }
    g_autofree char *adjudicate = g_strdup_printf("adjudicate %s/alpha.record", judge->home);
    assert_has(test_run(judge, adjudicate), "A bur");
    assert_has(test_run(judge, "variants"), "keepers");
}

static void test_games_go_on(gconstpointer version)
{
    g_autoptr(TestJudge) judge = copy_of(version);
    const char *reply = test_player(judge, FRANCE, "LIST\nMY PRESS\nDIARY READ 1\nMY GAMES");
    assert_says(reply, "Standard, Gunboat. Flags: NMR");
    assert_says(reply, "Winning Centers: 17.");
    assert_has(reply, "Peace?");
    assert_has(reply, "No peace.");
    assert_has(reply, "Away from Mon Feb 01");

    test_master(judge, "PROCESS");
    g_assert_cmpstr(test_pending(judge), ==, "France: build A par\n");
    assert_has(test_mail(judge, FRANCE, "SIGNON Acards secret\nBID 8"), "Reveal: 2 ");
    assert_has(test_mail(judge, FRANCE, "SIGNON Acoins secret\nCALL HH"), "Guesses: ");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GDir) releases = g_dir_open(RELEASES, 0, NULL);
    for (const char *name; (name = g_dir_read_name(releases));) {
        if (!g_ascii_isdigit(*name))
            continue;
        g_autofree char *whole = g_strconcat("/releases/", name, "/whole", NULL);
        g_autofree char *playable = g_strconcat("/releases/", name, "/playable", NULL);
        g_test_add_data_func_full(whole, g_strdup(name), test_games_are_as_they_were, g_free);
        g_test_add_data_func_full(playable, g_strdup(name), test_games_go_on, g_free);
    }
    return g_test_run();
}
