/* What a master, or the players, can do when a game goes wrong. */
#include "tests/support/judge.h"

#define RESERVE "reserve@elsewhere.example"

static const char *const players[] = {AUSTRIA, ENGLAND, FRANCE, GERMANY, ITALY, RUSSIA, TURKEY};

static void test_a_seat_is_kept_for_the_chosen(void)
{
    g_autoptr(TestJudge) judge = test_judge_started(NULL);
    assert_says(test_master(judge, "SET SEAT I " RESERVE), "EJECT him first");
    test_player(judge, ITALY, "A rom - apu");
    test_player(judge, TURKEY, "A con - bul\nRESIGN");
    assert_says(test_master(judge, "EJECT I\nSET SEAT I " FRANCE), "already holds a power");
    g_assert_cmpstr(test_pending(judge), ==, "Turkey: A con - bul\n");
    test_master(judge, "SET LEVEL EXPERT\nSET SEAT I " RESERVE);
    assert_says(test_sent_to(judge, RESERVE), "SIGNON Ialpha password");
    assert_lacks(test_mail(judge, STRANGER, "LIST"), "Opening: Italy");
    assert_says(test_mail(judge, STRANGER, "SIGNON Ialpha mine"), "keeping that seat");
    test_mail(judge, RESERVE, "SIGNON ?alpha mine");
    g_assert_cmpstr(test_seat(judge, "Italy", "address"), ==, RESERVE);
    assert_lacks(test_master(judge, "LIST"), "is kept for");

    test_master(judge, "SET LEVEL ANY\nSET SEAT T " ITALY "\nSET NO SEAT T");
    test_mail(judge, STRANGER, "SIGNON Talpha mine");
    g_assert_cmpstr(test_seat(judge, "Turkey", "address"), ==, STRANGER);
    test_master(judge, "PROCESS\nDECLARE DRAW");
    assert_says(test_find(judge, ITALY, "Summary")->text, "declared a draw");
    assert_says(test_find(judge, TURKEY, "Summary")->text, "declared a draw");
}

static void test_penalties_can_be_taken_back(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET NMR");
    const char *clean = test_mail(judge, STRANGER, "INFO PLAYER " ITALY);
    test_hold_all(judge, "I");
    test_wait_until(judge, test_status(judge, "grace"));
    test_wait(judge, 1);
    g_assert_cmpstr(test_status(judge, "phase"), ==, "F1901M");
    g_assert_cmpstr(test_mail(judge, STRANGER, "INFO PLAYER " ITALY), !=, clean);
    const char *punctual = test_mail(judge, STRANGER, "INFO PLAYER " FRANCE);

    g_autoptr(TestJudge) rolled_back = test_judge_copy(judge);
    test_master(rolled_back, "ROLLBACK");
    g_assert_cmpstr(test_mail(rolled_back, STRANGER, "INFO PLAYER " ITALY), ==, clean);
    g_assert_cmpstr(test_mail(rolled_back, STRANGER, "INFO PLAYER " FRANCE), ==, punctual);

    test_master(judge, "FORGIVE Italy");
    assert_says(test_sent_to(judge, ITALY), "taken back the penalties on Italy");
    g_assert_cmpstr(test_mail(judge, STRANGER, "INFO PLAYER " ITALY), ==, clean);
    const char *both = test_mail(judge, STRANGER, "INFO PLAYER " ITALY ", " FRANCE);
    assert_has(both, ITALY);
    assert_has(both, FRANCE);
}

static void test_the_log_says_when_and_never_what(void)
{
    g_autoptr(TestJudge) judge = test_judge_started(NULL);
    test_player(judge, FRANCE, "A par - bur\nSET WAIT\nSET DRAW");
    test_wait(judge, 1);
    test_mail(judge, ITALY, "SIGNON Ialpha wrong\nA rom H");
    test_master(judge, "BECOME G\nA ber H\nA mun H\nF kie H");
    const char *log = test_master(judge, "GET LOG");
    assert_says(log, "12:00:00 +0000, S1901M: France, by mail From " FRANCE
                     ". Changed orders. Set WAIT. Orders missing.");
    assert_says(log, "13:00:00 +0000, S1901M: Italy, by mail From " ITALY ". Wrong password.");
    assert_says(log, "From the master, " MASTER ". Changed orders. Orders complete.");
    g_assert_false(g_regex_match_simple("bur|draw", log, G_REGEX_CASELESS, 0));
    assert_lacks(test_master(judge, "GET LOG I"), "France");
    assert_lacks(test_player(judge, ITALY, "GET LOG"), FRANCE);
    assert_says(test_player(judge, ITALY, "GET LOG F"), "Only a master");

    assert_says(test_master(judge, "LIST"), "Votes in, of 7: 1 for a draw, 0 to concede");
    assert_lacks(test_player(judge, FRANCE, "LIST"), "Votes in");
}

static void test_a_pause_needs_everyone(void)
{
    g_autoptr(TestJudge) judge = test_judge_started(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(players); i++) {
        g_assert_cmpstr(test_status(judge, "state"), ==, "running");
        test_player(judge, players[i], "SET PAUSE");
        g_assert_true((i == 0) == (strstr(test_sent_to(judge, ITALY), "would like to") != NULL));
    }
    g_assert_cmpstr(test_status(judge, "state"), ==, "paused");
    test_player(judge, ITALY, "SET NO PAUSE");
    assert_says(test_sent_to(judge, FRANCE), "A player has ended the pause");
    test_player(judge, ITALY, "SET PAUSE");
    g_assert_cmpstr(test_status(judge, "state"), ==, "running");

    test_master(judge, "PAUSE");
    test_player(judge, ITALY, "SET NO PAUSE");
    g_assert_cmpstr(test_status(judge, "state"), ==, "paused");
}

static void test_muting(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET WHITE/GREY");
    assert_says(test_player(judge, ITALY, "SET MUTE France"), "no signed press from France");
    test_player(judge, FRANCE, "PRESS TO IG\nFool.\nENDPRESS\nBROADCAST\nFools.");
    g_assert_cmpstr(test_sent_to(judge, ITALY), ==, "");
    assert_says(test_sent_to(judge, GERMANY), "Fools.");
    test_player(judge, FRANCE, "PRESS TO I GREY\nGuess who.");
    assert_says(test_sent_to(judge, ITALY), "Guess who.");
    test_player(judge, ITALY, "SET NO MUTE F");
    test_player(judge, FRANCE, "PRESS TO I\nSorry.");
    assert_says(test_sent_to(judge, ITALY), "Sorry.");
}

static void test_lists(void)
{
    g_autoptr(TestJudge) judge = test_judge_started(NULL);
    test_mail(judge, RESERVE, "SET STANDBY");
    const char *standbys = test_mail(judge, STRANGER, "LIST STANDBYS");
    assert_says(standbys, "reserve: dedication 0, 100% on time");
    assert_says(test_master(judge, "LIST STANDBYS"), RESERVE);
    assert_says(test_mail(judge, STRANGER, "LIST FINISHED"), "No listed game has finished");
    test_master(judge, "DECLARE WINNER R");
    assert_says(test_mail(judge, STRANGER, "list finished"), "alpha (Standard): won by Russia");
    test_mail(judge, MASTER, "CREATE ?finished chief");
    assert_says(test_mail(judge, STRANGER, "LIST finished"), "waiting for 7 players");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/remedies/kept-seat", test_a_seat_is_kept_for_the_chosen);
    g_test_add_func("/remedies/forgiving", test_penalties_can_be_taken_back);
    g_test_add_func("/remedies/log", test_the_log_says_when_and_never_what);
    g_test_add_func("/remedies/pause", test_a_pause_needs_everyone);
    g_test_add_func("/remedies/mute", test_muting);
    g_test_add_func("/remedies/lists", test_lists);
    return g_test_run();
}
