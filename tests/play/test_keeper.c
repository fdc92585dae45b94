#include <sqlite3.h>

#include "tests/support/judge.h"

static void alter(const TestJudge *judge, const char *sql)
{
    g_autofree char *path = g_build_filename(judge->home, "judge.db", NULL);
    sqlite3 *db = NULL;
    g_assert_cmpint(sqlite3_open(path, &db), ==, SQLITE_OK);
    g_assert_cmpint(sqlite3_exec(db, sql, NULL, NULL, NULL), ==, SQLITE_OK);
    sqlite3_close(db);
}

static void assert_fails(TestJudge *judge, const char *arguments, int status, const char *message)
{
    g_autoptr(Run) run = test_try(judge, NULL, arguments);
    assert_has(run->err, message);
    g_assert_cmpint(run->status, ==, status);
}

static TestJudge *one_turn_played(void)
{
    TestJudge *judge = test_judge_started(NULL);
    test_player(judge, FRANCE, "A par - bur");
    test_master(judge, "PROCESS");
    test_player(judge, FRANCE, "A bur - bel");
    return judge;
}

static void test_status_and_export(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_run(judge, "status"), "alpha standard running F1901M Mon Jan 11");
    assert_says(test_run(judge, "status ALPHA"), "France waiting " FRANCE);
    assert_has(test_run(judge, "status --json"), "\"game\" : \"alpha\"");
    assert_has(test_run(judge, "export alpha"), "\npending F1901M\nFrance: A bur - bel\n");
    assert_has(test_run(judge, "check"), "All is well");
    assert_fails(judge, "export omega", 66, "no game 'omega'");
}

static void test_password_is_reset(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autofree char *signon =
        g_strconcat("SIGNON Falpha ", test_run(judge, "password alpha france"), NULL);
    test_find(judge, FRANCE, "Password Changed");
    assert_says(test_mail(judge, FRANCE, signon), "signed on as France");
    assert_fails(judge, "password alpha Spain", 66, "nobody holds");
}

static void test_sender_is_blocked(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_assert_cmpstr(test_run(judge, "block @Elsewhere.example"), ==, "@elsewhere.example\n");
    g_assert_cmpstr(test_mail(judge, STRANGER, "VERSION"), ==, "");
    test_run(judge, "block --undo @elsewhere.example");
    assert_has(test_mail(judge, STRANGER, "VERSION"), "This is judge");
    assert_fails(judge, "block nobody", 64, "name@example.org");
}

static void test_announcement_reaches_everyone(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autofree char *path = scratch_write(judge->home, "news.txt", "Down on {{Sunday}}.\n");
    g_autofree char *line = g_strconcat("announce ", path, NULL);
    assert_has(test_run(judge, line), "8 addresses");
    assert_has(test_sent_to(judge, TURKEY), "Down on {{Sunday}}.");
    assert_fails(judge, "announce", 65, "empty");
}

static void test_damaged_game_stops_no_other(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, ITALY, "CREATE beta x\nSET TEXT\nSET NMR\nFORCE BEGIN");
    alter(judge, "UPDATE turn SET position = 'garbage' WHERE game_id = 1 AND number = 2");
    test_wait(judge, 24 * 8);
    assert_says(test_sent_to(judge, "keeper@judge.example"), "game 'alpha' is damaged");
    assert_has(test_sent_to(judge, ITALY), "TEST:beta - S1901M Waiting for Replacements");
    g_autoptr(Run) filter = test_try(judge, "From: " FRANCE "\n\nSIGNON Falpha secret\n", "filter");
    g_assert_cmpint(filter->status, ==, 75);
    assert_fails(judge, "check", 65, "game 'alpha' is damaged");

    assert_has(test_run(judge, "repair alpha"), "F1901M is computed again");
    test_find(judge, FRANCE, "Game Repaired");
    g_assert_cmpstr(test_pending(judge), ==, "France: A bur - bel\n");
    assert_has(test_run(judge, "check"), "All is well");
}

static void test_each_kind_of_damage_is_mended(gconstpointer started)
{
    static const char *const damage[] = {
        "UPDATE turn SET position = replace(position, 'A bur', 'A pic') WHERE number = 2",
        "DELETE FROM turn WHERE number = 2",
        "UPDATE seat SET orders = 'fly away' WHERE side = 1",
        "DELETE FROM token; DELETE FROM seat WHERE side = 0",
        "UPDATE game SET settings = settings || 'colors 99'",
        "UPDATE game SET wake_at = 0",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(damage); i++) {
        g_autoptr(TestJudge) judge = test_judge_copy(started);
        alter(judge, damage[i]);
        assert_fails(judge, "check", 65, "game 'alpha'");
        assert_lacks(test_run(judge, "repair alpha"), "Nothing was wrong");
        assert_has(test_run(judge, "check"), "All is well");
        g_assert_cmpstr(test_pending(judge), ==, "France: A bur - bel\n");
    }
}

static void test_failing_computer_stops_no_turn(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    alter(judge, "UPDATE seat SET computer = 'broken', must_think = 1, wait = 0 WHERE side = 0;"
                 "UPDATE game SET wake_at = 1");
    test_master(judge, "PROCESS");
    test_wait(judge, 0);
    assert_says(test_sent_to(judge, "keeper@judge.example"), "could not play");
    assert_has(test_find(judge, FRANCE, "F1901M Results")->text, "Army Vienna, No Order Processed");
}

static void test_newer_database_is_untouched(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    alter(judge, "PRAGMA user_version = 999");
    g_autofree char *path = g_build_filename(judge->home, "judge.db", NULL);
    g_autofree char *before = NULL;
    g_autofree char *after = NULL;
    gsize sizes[2] = {0};
    g_file_get_contents(path, &before, &sizes[0], NULL);
    assert_fails(judge, "tick", 75, "from a newer judge");
    g_file_get_contents(path, &after, &sizes[1], NULL);
    g_assert_true(sizes[0] == sizes[1] && memcmp(before, after, sizes[0]) == 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = one_turn_played();
    g_test_add_data_func("/keeper/status-and-export", started, test_status_and_export);
    g_test_add_data_func("/keeper/password-is-reset", started, test_password_is_reset);
    g_test_add_data_func("/keeper/sender-is-blocked", started, test_sender_is_blocked);
    g_test_add_data_func("/keeper/announcement-reaches-everyone", started,
                         test_announcement_reaches_everyone);
    g_test_add_data_func("/keeper/damaged-game-stops-no", started,
                         test_damaged_game_stops_no_other);
    g_test_add_data_func("/keeper/each-kind-of-damage", started,
                         test_each_kind_of_damage_is_mended);
    g_test_add_data_func("/keeper/newer-database-is-untouched", started,
                         test_newer_database_is_untouched);
    g_test_add_data_func("/keeper/failing-computer", started, test_failing_computer_stops_no_turn);
    return g_test_run();
}
