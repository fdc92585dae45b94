/* Tournaments, played by mail. Most use the board for two, to be quick. */
#include <math.h>

#include "tests/support/club.h"

#define STANDINGS "standings cup --json"
#define DUEL "france_austria"

static double score_of(TestJudge *judge, const char *address)
{
    return test_figure(judge, STANDINGS, address, "score");
}

static guint rounds_begun(TestJudge *judge)
{
    g_autoptr(JsonObject) standings = test_json(judge, STANDINGS);
    return json_array_get_length(json_object_get_array_member(standings, "rounds"));
}

static void play_first_round(TestJudge *judge, const char *winner)
{
    test_mail(judge, winner, "REGISTER\nName: Ann <b>Lee\nEND");
    test_mail(judge, winner, "SIGNON Rcup1a secret\nBROADCAST\nI come in peace.");
    test_direct(judge, "cup1a", "DECLARE WINNER R");
    test_wait(judge, 1);
    assert_says(test_sent_to(judge, winner), "Board 'cup1a' is over: won by Russia");
    assert_says(test_sent_to(judge, winner), "Your score is 100, and your rank is 1");
    g_assert_cmpstr(test_sent_to(judge, test_holder(judge, "cup1b", "Italy")), ==, "");
    assert_says(test_direct(judge, "cup", "START"), "1 of its boards is still being played");
    test_direct(judge, "cup1b", "DECLARE DRAW");
    test_wait(judge, 1);
    assert_says(test_sent_to(judge, MASTER), "The round is over. To seat the next");
}

static void test_two_rounds_to_the_zine(void)
{
    g_autoptr(TestJudge) judge = test_cup("\nSET ROUNDS 2\nSET NMR\nSET CENTERS 12", 14);
    test_mail(judge, STRANGER, "SUBSCRIBE");
    assert_says(test_direct(judge, "cup", "START"), "14 players on: cup1a, cup1b");
    assert_says(test_mail(judge, STRANGER, "LIST cup1b"), "Flags: NMR");
    assert_says(test_mail(judge, STRANGER, "LIST cup1b"), "Winning Centers: 12");
    const char *ann = test_holder(judge, "cup1a", "Russia");
    play_first_round(judge, ann);

    assert_says(test_direct(judge, "cup", "START"), "Players with a power that they have had: 0");
    assert_says(test_mail(judge, STRANGER, "SIGNON ?cup mine"), "takes no more entries");
    test_direct(judge, "cup2a", "PROCESS\nPROCESS\nPROCESS\nPROCESS\nDECLARE DRAW");
    test_direct(judge, "cup2b", "DECLARE DRAW");
    test_wait(judge, 1);
    const SentMail *final = test_find(judge, ann, "Final Standings");
    assert_says(final->text, "1 Ann <b>Lee 112.86 2");
    assert_says(final->text, "Russia: Ann <b>Lee, 100 with 4 centers in cup1a");
    assert_says(final->text, "cup2b: drawn between Austria, England");
    assert_says(test_direct(judge, "cup", "START"), "over");
    g_assert_cmpuint(rounds_begun(judge), ==, 2);

    test_run(judge, "zine");
    const SentMail *zine = test_find(judge, STRANGER, "no. 1");
    assert_says(zine->text, "cup1a (Standard): won by Russia");
    assert_says(zine->text, "I come in peace.");
    assert_says(zine->text, "Final standings. Rank Player Score Games 1 Ann <b>Lee 112.86 2");
    assert_says(zine->text, "THE LADDER");
    assert_says(zine->parts, "Best Russia: Ann &lt;b&gt;Lee");
    assert_says(zine->types, "image/png image/png image/png image/png");
    g_assert_null(strstr(zine->text, "@club.example"));
    test_run(judge, "check");
}

static void test_a_reopened_board_reopens_the_tournament(void)
{
    g_autoptr(TestJudge) judge = test_cup(DUEL "\nSET ROUNDS 1", 2);
    test_direct(judge, "cup", "START");
    const char *winner = test_holder(judge, "cup1a", "France");
    test_direct(judge, "cup1a", "DECLARE WINNER F");
    test_wait(judge, 1);
    assert_says(test_run(judge, "status cup"), "over");
    test_direct(judge, "cup1a", "RESUME");
    g_assert_cmpfloat(score_of(judge, winner), ==, 0);
    test_wait(judge, 1);
    assert_says(test_sent_to(judge, winner), "Board 'cup1a' has been reopened");
    assert_says(test_run(judge, "status cup"), "forming");
}

static void test_byes_go_round(void)
{
    g_autoptr(TestJudge) judge = test_cup(DUEL, 3);
    assert_says(test_direct(judge, "cup", "START"), "3 players leave one short by 1");
    g_assert_cmpuint(rounds_begun(judge), ==, 0);
    test_direct(judge, "cup", "SET SHORT BOARDS BYES\nSET BYE SCORE 30\nSET AUTO START\nSTART");
    for (int round = 1; round <= 3; round++) {
        g_autofree char *board = g_strdup_printf("cup%da", round);
        test_direct(judge, board, "DECLARE DRAW");
        test_wait(judge, 1);
    }
    for (int number = 0; number < 3; number++)
        g_assert_cmpfloat(score_of(judge, test_entrant(judge, number)), ==, 130);
    test_direct(judge, "cup", "RESUME\nSET BEST 1");
    g_assert_cmpfloat(score_of(judge, test_entrant(judge, 0)), ==, 50);
}

static void test_reserves_and_named_byes(void)
{
    g_autoptr(TestJudge) judge = test_cup(DUEL, 4);
    const char *reply =
        test_direct(judge, "cup", "SET RESERVE p0@club.example\nSET BYE p9@club.example");
    assert_says(reply, "p9@club.example has not entered");
    assert_says(test_mail(judge, "p1@club.example", "SIGNON ?cup secret\nSET BYE p2@club.example"),
                "Only the director");
    test_mail(judge, "p1@club.example", "SIGNON ?cup secret\nSET BYE");
    assert_says(test_direct(judge, "cup", "START"), "2 players on: cup1a. Sitting out: 1");
    assert_says(test_sent_to(judge, "p1@club.example"), "You sit out round 1");
    test_direct(judge, "cup1a", "TERMINATE");
    assert_says(test_direct(judge, "cup", "START"), "4 players on: cup2a, cup2b");
}

static void test_short_boards_can_be_filled(void)
{
    g_autoptr(TestJudge) judge = test_cup(DUEL, 1);
    test_mail(judge, STRANGER, "SET STANDBY");
    test_direct(judge, "cup", "SET SHORT BOARDS STANDBYS\nSTART");
    assert_says(test_sent_to(judge, STRANGER), "cup1a");
    test_mail(judge, STRANGER, "SIGNON ?cup1a mine");
    test_direct(judge, "cup1a", "DECLARE DRAW");
    g_assert_cmpfloat(score_of(judge, STRANGER), ==, 50);
    assert_says(test_direct(judge, "cup", "SET SHORT BOARDS COMPUTERS\nSTART"),
                "Seats given to the computer: 1");
    assert_says(test_run(judge, "status cup2a"), "(computer)");
}

static void test_keeping_apart(void)
{
    g_autoptr(TestJudge) judge = test_cup(DUEL, 4);
    test_direct(judge, "cup", "SET APART p0@club.example, p1@club.example and p2@club.example");
    assert_says(test_direct(judge, "cup", "START"), "would share a board");
    g_assert_cmpuint(rounds_begun(judge), ==, 0);
    test_direct(judge, "cup",
                "SET NO APART p1@club.example\nSET APART p0@club.example p1@club.example\n"
                "SET APART p0@club.example p2@club.example\nSTART");
    const char *board = test_run(judge, "status cup1a");
    g_assert_true(!strstr(board, "p0@") == !strstr(board, "p3@"));
}

static void test_settings_reach_running_boards(void)
{
    g_autoptr(TestJudge) judge = test_cup(DUEL, 2);
    test_direct(judge, "cup", "START");
    test_direct(judge, "cup1a", "SET QUIET");
    test_direct(judge, "cup", "SET NMR\nSET GUNBOAT\nSET ROUNDS 5");
    assert_says(test_sent_to(judge, "p0@club.example"), "Those of 'cup1a' are now");
    const char *listing = test_mail(judge, STRANGER, "LIST cup1a");
    assert_says(listing, "Flags: NMR, NoProxy, DIAS, Quiet");
    g_assert_null(strstr(listing, "Gunboat"));
    g_assert_null(strstr(listing, "Rounds"));
}

static void test_wrong_settings_change_nothing(void)
{
    static const char *const refused[][2] = {
        {"SET ROUNDS 0", "1 to 20"},
        {"SET SCORING goals", "no such scoring system"},
        {"SET SCORING c-diplo", "no sense"},
        {"SET BEST 4", "1 to 3"},
        {"FORCE BEGIN", "is a tournament"},
        {"SET COMPUTER ALL", "is a tournament"},
        {"PROCESS", "is a tournament"},
        {"SET VARIANT gops", "Diplomacy board"},
        {"SET APART a@b.example", "two or more"},
        {"START", "Too few have entered"},
    };
    g_autoptr(TestJudge) judge = test_cup(DUEL, 0);
    const char *before = test_mail(judge, STRANGER, "LIST cup");
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        assert_says(test_direct(judge, "cup", refused[i][0]), refused[i][1]);
    g_assert_cmpstr(test_mail(judge, STRANGER, "LIST cup"), ==, before);
    assert_says(test_mail(judge, MASTER, "CREATE ?elm chief\nSET ROUNDS 2"), "is a single game");
    assert_says(test_mail(judge, MASTER, "CREATE ?averyverylongname chief tournament"), "14");
    assert_says(test_mail(judge, MASTER, "CREATE ?cards chief tournament gops"), "Diplomacy board");
    test_direct(judge, "elm", "TERMINATE");
    assert_says(test_mail(judge, STRANGER, "SIGNON ? mine"), "forming");
}

static void test_an_invited_entrant_plays_by_reply(void)
{
    g_autoptr(TestJudge) judge = test_cup(DUEL, 1);
    test_direct(judge, "cup", "INVITE " STRANGER);
    const SentMail *invitation = test_find(judge, STRANGER, "Diplomacy tournament");
    assert_says(test_reply(judge, invitation, STRANGER, "yes"), "you play by replying");
    test_direct(judge, "cup", "START");
    assert_says(test_reply(judge, test_find(judge, STRANGER, "cup1a"), STRANGER, "SET WAIT"),
                "cup1a");
    assert_lacks(test_sent_to(judge, STRANGER), "Error Flag");
}

static void test_a_taken_name_is_passed_over(void)
{
    g_autoptr(TestJudge) judge = test_cup(DUEL, 2);
    test_mail(judge, STRANGER, "CREATE ?cup1a mine");
    assert_says(test_direct(judge, "cup", "START"), "on: cup1b.");
}

static void test_gunboat_keeps_its_secret_for_the_round(void)
{
    g_autoptr(TestJudge) judge = test_cup(DUEL " gunboat", 4);
    test_mail(judge, STRANGER, "SUBSCRIBE\nSET TEXT");
    test_direct(judge, "cup", "START");
    const char *winner = test_holder(judge, "cup1a", "France");
    test_direct(judge, "cup1a", "PROCESS\nPROCESS\nPROCESS\nPROCESS\nDECLARE WINNER F");
    const char *public =
        test_mail(judge, STRANGER, "STANDINGS cup\nSUMMARY cup1a\nLIST cup\nLADDER");
    g_assert_false(g_regex_match_simple("\\bp\\d", public, 0, 0));
    test_run(judge, "zine");
    g_assert_false(g_regex_match_simple("\\bp\\d", test_sent_to(judge, STRANGER), 0, 0));
    g_assert_true(isnan(score_of(judge, winner)));
    assert_says(test_mail(judge, winner, "STANDINGS cup"), "Your score is 100");
    assert_says(test_direct(judge, "cup", "STANDINGS"), winner);

    test_direct(judge, "cup1b", "DECLARE DRAW");
    g_assert_cmpfloat(score_of(judge, winner), ==, 100);
    assert_says(test_mail(judge, STRANGER, "SUMMARY cup1a"), winner);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tournament/two-rounds", test_two_rounds_to_the_zine);
    g_test_add_func("/tournament/reopened", test_a_reopened_board_reopens_the_tournament);
    g_test_add_func("/tournament/byes", test_byes_go_round);
    g_test_add_func("/tournament/reserves", test_reserves_and_named_byes);
    g_test_add_func("/tournament/short-boards", test_short_boards_can_be_filled);
    g_test_add_func("/tournament/apart", test_keeping_apart);
    g_test_add_func("/tournament/shared-settings", test_settings_reach_running_boards);
    g_test_add_func("/tournament/wrong-settings", test_wrong_settings_change_nothing);
    g_test_add_func("/tournament/invited", test_an_invited_entrant_plays_by_reply);
    g_test_add_func("/tournament/taken-name", test_a_taken_name_is_passed_over);
    g_test_add_func("/tournament/gunboat", test_gunboat_keeps_its_secret_for_the_round);
    return g_test_run();
}
