#include "tests/support/judge.h"

static void play(TestJudge *judge, const char *france, const char *germany)
{
    test_player(judge, FRANCE, france);
    test_player(judge, GERMANY, germany);
    test_master(judge, "PROCESS");
}

/* Germany helps France into Belgium in 1901, and France takes Munich in 1902. */
static TestJudge *two_years_played(void)
{
    TestJudge *judge = test_judge_started(NULL);
    play(judge, "A par - bur; A mar - gas", "F kie - hol; A mun - boh");
    play(judge, "A bur - bel; A gas - bur", "F hol S A bur - bel");
    play(judge, "build A par", "waive");
    play(judge, "A bur - mun", "A ber H");
    test_player(judge, ITALY, "RESIGN");
    test_mail(judge, STRANGER, "SIGNON Ialpha secret\nSET TEXT");
    play(judge, "A mun H", "A ber H");
    return judge;
}

static void vote_all(TestJudge *judge, const char *vote)
{
    for (const char *letter = "AEFGIRT"; *letter; letter++) {
        g_autofree char *mail = g_strdup_printf("SIGNON %calpha secret\n%s", *letter, vote);
        test_mail(judge, "voter@elsewhere.example", mail);
    }
}

static void test_summary_has_the_charts(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *summary = test_mail(judge, FRANCE, "STATUS alpha");
    assert_has(summary, "Summary of game 'alpha' through F1902M.\n");
    assert_says(summary, "Italy: italy " ITALY " from F1902M: stranger " STRANGER);
    assert_has(summary, "\n    Bud Vie Lon Bre Par Kie Nap");
    assert_has(summary, "\n1902 A A A E E E F F F G G F I I I R R R R T T T F . . . G .");
    assert_has(summary, "Power    1900 '01 '02                               Player\n");
    assert_has(summary, "Italy       3   3 \\                                 italy\n"
                        "                    3                               stranger\n");
    assert_has(summary, "Index:     10  12  12\n");
    assert_lacks(summary, "The Story");
    assert_says(test_mail(judge, FRANCE, "SUMMARY"), "Which game?");
}

static void test_draw_ends_with_the_story(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_player(judge, FRANCE, "SET DRAW FG"), "includes all survivors");
    assert_says(test_player(judge, FRANCE, "EOG\nToo soon.\nA par H"), "dropped");
    vote_all(judge, "SET DRAW");
    assert_says(test_find(judge, MASTER, "Draw Declared: AEFGIRT")->text,
                "Game 'alpha' has been declared a draw between Austria, England, France,");
    const SentMail *summary = test_find(judge, FRANCE, "Summary");
    assert_says(summary->text, "France 5 14.3 29.1");
    assert_has(summary->text, "Germany helped France once, in F1901M.");
    assert_has(summary->text, "In 1902 France took Munich from Germany.");
    assert_has(summary->text, "In S1902M France turned on Germany, in Munich.");
    assert_has(test_run(judge, "export alpha"), "\nresult draw Austria England France");

    test_reply(judge, summary, FRANCE, "EOG\nMunich was   just there.");
    assert_has(test_sent_to(judge, GERMANY), "Munich was   just there.");
    assert_has(test_mail(judge, ITALY, "SUMMARY alpha"),
               "from France:\n\nMunich was   just there.");
    assert_says(test_player(judge, FRANCE, "A par H"), "The game is over");
}

static void test_votes_are_secret_and_lapse(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "SET WAIT, DRAW");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    test_player(judge, GERMANY, "SET DRAW\nSET NO DRAW");
    test_master(judge, "PROCESS");
    assert_says(test_sent_to(judge, FRANCE), "vote to end the game has lapsed");
    assert_lacks(test_sent_to(judge, GERMANY), "lapsed");
}

static void test_leader_can_be_conceded_to(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_player(judge, FRANCE, "SET CONCEDE R"), "alone has the most centers");
    vote_all(judge, "SET CONC France");
    assert_has(test_mail(judge, FRANCE, "HISTORY alpha"), "Game alpha conceded to France.");
    assert_has(test_mail(judge, FRANCE, "LIST alpha"), "Game 'alpha' completed in 1902.");
    assert_has(test_run(judge, "export alpha"), "\nresult solo France\n");
}

static void test_history_takes_ranges(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *all = test_mail(judge, ITALY, "HISTORY alpha");
    assert_has(
        all,
        "Date:    Mon Jan  4 12:00:00 2027 (1799064000)\nSubject: TEST:alpha - S1901M Results\n");
    assert_has(all, "Game 'alpha' of Diplomacy has begun.");
    assert_has(all, "---- History terminated due to end of information.");
    const char *some =
        test_mail(judge, ITALY, "HISTORY alpha EXCLSTART F1901M EXCLEND Spring 1902 Movement");
    assert_has(some, "F1902M Results");
    assert_lacks(some, "F1901B Results");
    assert_lacks(some, "Diplomacy notice");
    assert_has(test_mail(judge, ITALY, "HISTORY alpha EXCLSTART S1901M BROAD"), "Diplomacy notice");
    assert_lacks(test_mail(judge, ITALY, "HISTORY alpha FROM 1 Jan TO 3 Jan"), "Date:");
    assert_has(test_mail(judge, ITALY, "HISTORY alpha LINES 5"), "due to line limit");
    assert_says(test_mail(judge, ITALY, "HISTORY alpha LINES many"),
                "HISTORY goes in one of these ways");
}

static void test_history_can_be_imported(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autoptr(Run) run =
        test_try(judge, test_mail(judge, ITALY, "HISTORY alpha"), "import history -");
    assert_has(run->out, "centers France: bel bre mar mun par\n");
}

static void test_list_shows_games_and_seats(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, ITALY, "CREATE beta x");
    const char *list = test_mail(judge, ITALY, "LIST");
    assert_has(list,
               "beta              S1901M   Standard, 71 hrs, Moderated (Master), Press:W-P-.\n"
               "                     Forming: 7 players needed.\nalpha ");
    assert_has(test_mail(judge, ITALY, "LIST FULL"), "Winning Centers: 18.");
    assert_says(test_mail(judge, ITALY, "LIST omega"), "no game of that name");
    test_player(judge, FRANCE, "build A mar");
    assert_lacks(test_player(judge, GERMANY, "LIST"), "has ordered");
    assert_has(test_master(judge, "LIST"), FRANCE " (has ordered)\n");
}

static void test_whois_gives_the_form(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_mail(judge, FRANCE, "REGISTER\nSite: Paris\nEND"), "at least a name");
    test_mail(judge, FRANCE,
              "REGISTER\nName: The Third Republic\nPhone: 555\nSite: Paris\nLevel: Expert\n"
              "Email: elysee@player.example\nEND");
    test_find(judge, "elysee@player.example", "confirm your address");
    const char *reply = test_mail(judge, ITALY, "WHO " FRANCE);
    assert_says(reply, "Name: The Third Republic Site: Paris Level: Expert");
    assert_lacks(reply, "555");
    assert_says(test_mail(judge, ITALY, "WHOIS france"), "whole addresses");
    test_mail(judge, ITALY, "OBSERVE alpha");
    assert_lacks(test_mail(judge, FRANCE, "WHOGAME alpha"), "Observer");
    assert_has(test_mail(judge, FRANCE, "WHOGAME alpha FULL"), "Observer: " ITALY);
    assert_says(test_mail(judge, FRANCE, "WHOGAME alpha BRIEFLY"), "WHOGAME [game]");
    assert_says(test_mail(judge, FRANCE, "INFO PLAYER nobody"), "whole addresses");
}

static void test_map_comes_by_mail(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_mail(judge, ITALY, "MAP alpha S1911M"), "no such phase");
    assert_says(test_mail(judge, ITALY, "MAP alpha Fall 1901 Movement"), "orders of F1901M");
    assert_has(test_find(judge, ITALY, "Re:")->types, "image/png");
    assert_says(test_player(judge, FRANCE, "build A mar\nMAP\nSET NO TEXT"),
                "orders that you have on file");

    test_master(judge, "PROCESS");
    const SentMail *results = test_find(judge, FRANCE, "F1902B Results");
    g_assert_cmpstr(results->types, ==, "text/plain text/html image/png text/calendar");
    assert_says(results->parts, "Next is Movement for Spring of 1903, due <b>");
    assert_has(results->parts, "You have orders to give:");
    assert_has(results->parts, "<td>France</td><td align=\"right\">5</td>");
    assert_has(results->parts, "UID:alpha.7@judge.example");
    g_assert_cmpstr(test_find(judge, GERMANY, "F1902B Results")->types, ==, "text/plain");
}

static void test_history_may_end_in_the_future(void)
{
    g_autoptr(TestJudge) judge = test_judge_started(NULL);
    assert_has(test_mail(judge, STRANGER, "HISTORY alpha FROM 1 Jan TO 20 Jan"), "Game Starting");
    assert_lacks(test_mail(judge, STRANGER, "HISTORY alpha FROM 1 Jan TO 3 Jan"), "Game Starting");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = two_years_played();
    g_test_add_data_func("/records/summary-has-the-charts", started, test_summary_has_the_charts);
    g_test_add_data_func("/records/draw-ends-with-the", started, test_draw_ends_with_the_story);
    g_test_add_data_func("/records/votes-are-secret-and", started, test_votes_are_secret_and_lapse);
    g_test_add_data_func("/records/leader-can-be-conceded", started,
                         test_leader_can_be_conceded_to);
    g_test_add_data_func("/records/history-takes-ranges", started, test_history_takes_ranges);
    g_test_add_data_func("/records/history-can-be-imported", started, test_history_can_be_imported);
    g_test_add_data_func("/records/list-shows-games-and", started, test_list_shows_games_and_seats);
    g_test_add_data_func("/records/whois-gives-the-form", started, test_whois_gives_the_form);
    g_test_add_data_func("/records/map-comes-by-mail", started, test_map_comes_by_mail);
    g_test_add_func("/records/history-ahead", test_history_may_end_in_the_future);
    return g_test_run();
}
