/* On a large board, a player's results also show his own region. */
#include "tests/support/judge.h"

static void test_only_players_of_large_boards_get_one(const void *option)
{
    g_autofree char *settings = g_strconcat("SET VARIANT modern\n", (const char *)option, NULL);
    g_autoptr(TestJudge) judge = test_judge_forming(settings);
    test_mail(judge, FRANCE, "SET NO TEXT\nSIGNON ?alpha secret");
    test_mail(judge, ITALY, "SET TEXT\nSIGNON ?alpha secret");
    test_master(judge, "SET NO TEXT\nFORCE BEGIN");
    test_master(judge, "PROCESS");
    const SentMail *player = test_find(judge, FRANCE, "Results");
    assert_has(player->types, "text/html image/png image/png");
    assert_has(player->parts, "cid:map1@");
    g_assert_cmpint(strstr(player->text, "Egypt:") && strstr(player->text, "Britain:"), ==,
                    !*(const char *)option);
    const SentMail *master = test_find(judge, MASTER, "Results");
    assert_has(master->types, "text/html image/png");
    assert_lacks(master->types, "image/png image/png");
    assert_lacks(master->parts, "Your region");
    g_assert_cmpstr(test_find(judge, ITALY, "Results")->types, ==, "text/plain");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/close-ups/open", "", test_only_players_of_large_boards_get_one);
    g_test_add_data_func("/close-ups/fog", "SET FOG", test_only_players_of_large_boards_get_one);
    return g_test_run();
}
