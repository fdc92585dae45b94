/* What a master does with seats, turns and the course of a game. */
#include "judge/base/limits.h"
#include "tests/support/judge.h"

#define assert_refused(reply, why)                                                                 \
    do {                                                                                           \
        const char *refusal = (reply);                                                             \
        assert_has(refusal, "[Error Flag]");                                                       \
        assert_says(refusal, why);                                                                 \
    } while (0)

static void assert_status(TestJudge *judge, const char *member, const char *value)
{
    g_assert_cmpstr(test_status(judge, member), ==, value);
}

static void test_players_are_refused(gconstpointer started)
{
    static const char *const commands[] = {
        "EJECT Germany",   "PROMOTE a@b.example",
        "PAUSE",           "TERMINATE",
        "PREDICT",         "ROLLBACK",
        "UNSTART",         "DECLARE WINNER F",
        "DECLARE DRAW",    "SET DEADLINE Fri",
        "SET GRACE 1 Feb", "SET START Fri",
        "SET GREY",        "SET MOVE next 1",
        "SET APPROVED F",  "BECOME Germany",
    };
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        assert_refused(test_player(judge, FRANCE, commands[i]), "Only the master");
        g_assert_cmpuint(judge->mails->len, ==, 1);
    }
}

static void test_become(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "BECOME Germany\nA mun - ruh");
    assert_has(test_master(judge, "PREDICT\nBECOME france\nA par - bur"), "Munich -> Ruhr");
    assert_has(test_sent_to(judge, FRANCE), "Paris -> Burgundy");
    assert_lacks(test_sent_to(judge, FRANCE), "Ruhr");
    assert_has(test_pending(judge), "France: A par - bur");
    assert_status(judge, "phase", "S1901M");

    assert_refused(test_master(judge, "BECOME Narnia\nTERMINATE"), "left unread");
    assert_refused(test_master(judge, "BECOME F\nBECOME X\nA par - pic"), "left unread");
    assert_lacks(test_sent_to(judge, FRANCE), "BECOME X");
    assert_lacks(test_pending(judge), "pic");
    assert_refused(test_player(judge, FRANCE, "BECOME F\nBECOME G\nA par - pic"), "left unread");
}

static void test_become_several(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply = test_master(judge, "BECOME F\nA par - bur\nF bre - mun\nPHASE F1901M\n"
                                           "BECOME G\nA mun - ruh\nBECOME T\nRESIGN\n"
                                           "BECOME MASTER\nPREDICT");
    assert_has(reply, "This is how S1901M would go");
    assert_has(test_sent_to(judge, FRANCE), "Paris -> Burgundy");
    assert_says(test_sent_to(judge, FRANCE), "will not run early");
    assert_lacks(test_sent_to(judge, FRANCE), "Ruhr");
    assert_has(test_sent_to(judge, GERMANY), "Munich -> Ruhr");
    assert_lacks(test_sent_to(judge, GERMANY), "Burgundy");
    assert_lacks(test_sent_to(judge, GERMANY), "early");
    assert_lacks(test_sent_to(judge, TURKEY), "Ruhr");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - bur\nGermany: A mun - ruh\n");
    g_assert_cmpstr(test_seat(judge, "Turkey", "status"), ==, "abandoned");

    test_master(judge, "BECOME I\nRESIGN\nBECOME M\nEJECT I\nUNSTART");
    test_run(judge, "check");
}

static void test_master_who_plays_sees_no_secrets(void)
{
    g_autoptr(TestJudge) judge = test_judge_forming("SET VARIANT GUNBOAT");
    test_mail(judge, MASTER, "SIGNON ?alpha mine");
    test_mail(judge, FRANCE, "SIGNON ?alpha secret");
    test_master(judge, "FORCE BEGIN");
    assert_refused(test_master(judge, "PREDICT"), "You hold a power");
    assert_refused(test_master(judge, "BECOME F"), "You hold a power");
    assert_refused(test_master(judge, "EJECT " FRANCE), "cannot pick out a player");
}

static void test_eject(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, STRANGER, "OBSERVE alpha");
    test_master(judge, "EJECT Italy\nEJECT " TURKEY "\nEJECT " STRANGER);
    test_find(judge, FRANCE, "Resignation: Italy");
    assert_says(test_sent_to(judge, STRANGER), STRANGER " as Observer has been ejected");
    g_assert_cmpstr(test_seat(judge, "Turkey", "status"), ==, "abandoned");
    assert_refused(test_master(judge, "EJECT I"), "Nobody holds that power");
    assert_refused(test_master(judge, "EJECT " STRANGER), "No player or observer");
}

static void test_promote(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, STRANGER, "OBSERVE alpha");
    assert_refused(test_master(judge, "PROMOTE " FRANCE), "No observer");
    assert_refused(test_master(judge, "PROMOTE " STRANGER), "has no password");
    test_mail(judge, STRANGER, "OBSERVE alpha\nSET PASSWORD deputy");
    test_master(judge, "PROMOTE " STRANGER);
    test_find(judge, FRANCE, "New Master");
    assert_has(test_mail(judge, STRANGER, "SIGNON Malpha guess\nPAUSE"), "[Error Flag]");
    test_mail(judge, STRANGER, "SIGNON Malpha deputy\nPAUSE");
    assert_status(judge, "state", "paused");
    test_mail(judge, STRANGER, "OBSERVE alpha deputy\nRESUME");
    assert_status(judge, "state", "running");
    test_mail(judge, STRANGER, "SIGNON Oalpha deputy\nPAUSE");
    assert_status(judge, "state", "paused");
    assert_refused(test_mail(judge, STRANGER, "OBSERVE alpha\nRESUME"), "not for Observer");
}

static void test_orders_below_a_turn_too_many_are_unread(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autoptr(GString) mail = g_string_new("BECOME France\nA par - bur");
    for (int turn = 0; turn <= LIMIT_TURNS_RUN; turn++)
        g_string_prepend(mail, "PROCESS\n");
    assert_refused(test_master(judge, mail->str), "2 lines were left unread");
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_pause_and_resume(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_refused(test_master(judge, "RESUME"), "is running");
    assert_refused(test_master(judge, "SUSPEND\nPAUSE"), "is paused");
    test_find(judge, FRANCE, "Game Paused");
    assert_refused(test_player(judge, FRANCE, "A par - bur\nRESUME"), "Only the master");
    test_wait(judge, 73);
    assert_says(test_sent_to(judge, FRANCE), "still paused");
    test_master(judge, "SET RESUME");
    test_player(judge, FRANCE, "RESUME");
    assert_status(judge, "deadline", "2027-01-13T23:30:00Z");
    assert_has(test_pending(judge), "A par - bur");
}

static void test_terminate_and_reopen(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_refused(test_master(judge, "TERMINATE\nTERMINATE"), "The game is over");
    test_find(judge, FRANCE, "Game Terminated");
    test_master(judge, "RESUME");
    assert_status(judge, "state", "running");
}

static void test_declared_results(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_refused(test_master(judge, "DECLARE DRAW F"), "at least two");
    assert_refused(test_master(judge, "DECLARE WINNER FG"), "more than one");
    test_master(judge, "DECLARE DRAW France, Austria");
    test_find(judge, ITALY, "Draw Declared: AF");
    test_master(judge, "RESUME\nDECLARE WINNER Russia");
    assert_says(test_sent_to(judge, ITALY), "has ruled that game 'alpha' ends in a win for Russia");
    assert_has(test_find(judge, ITALY, "Victory: R")->text, "has been awarded to Russia");
    assert_has(test_run(judge, "export alpha"), "result solo Russia");
    assert_says(test_master(judge, "SUMMARY"), "The master awarded the game to Russia.");
    g_autoptr(Run) imported =
        test_try(judge, test_mail(judge, ITALY, "HISTORY alpha"), "import history -");
    assert_has(imported->out, "result solo Russia");
}

static void test_end_year(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_refused(test_master(judge, "SET END YEAR 1900"), "from 1901");
    test_master(judge, "SET END YEAR 1901\nPROCESS\nPROCESS");
    test_find(judge, FRANCE, "Draw Declared: AEFGIRT");
    assert_says(test_master(judge, "RESUME\nPROCESS"), "now has none");
    assert_status(judge, "state", "running");
    assert_status(judge, "phase", "F1902M");
}

static void test_rollback(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_refused(test_master(judge, "ROLLBACK"), "No turn has run");
    test_hold_all(judge, "");
    test_master(judge, "PROCESS\nPROCESS\nPROCESS\nROLLBACK\nROLLBACK Fall 1901 Movement");
    assert_status(judge, "phase", "F1901M");
    assert_refused(test_master(judge, "ROLLBACK 2"), "from 1 to 1");
    assert_refused(test_master(judge, "ROLLBACK soon"), "No such turn");
    test_master(judge, "ROLLBACK 001");
    test_find(judge, FRANCE, "Rollback to S1901M");
    assert_has(test_pending(judge), "France: A par H");
    test_wait(judge, 14);
    assert_status(judge, "phase", "S1901M");
    test_run(judge, "check");
}

static void test_rollback_of_a_victory(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET CENTRES 4\nPROCESS\nPROCESS");
    test_find(judge, FRANCE, "Victory: R");
    assert_refused(test_master(judge, "RESUME"), "won on the board");
    test_master(judge, "ROLLBACK\nSET CENTERS 18\nPROCESS");
    assert_status(judge, "state", "running");
    assert_status(judge, "phase", "S1902M");
    test_run(judge, "check");
}

static void test_unstart_and_fixed_seats(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "A par - bur");
    assert_refused(test_master(judge, "FORCE BEGIN"), "only before");
    test_master(judge, "EJECT T\nUNSTART\nSET SEAT Italy " FRANCE "\nSET SEAT R " AUSTRIA
                       "\nSET NO SEAT R");
    assert_status(judge, "state", "forming");
    assert_refused(test_master(judge, "SET SEAT F nobody"), "not a mail address");
    assert_refused(test_master(judge, "SET NO SEAT X"), "not a power");
    assert_refused(test_master(judge, "SET VARIANT gops"), "More players have joined");
    assert_says(test_master(judge, "FORCE BEGIN"), "(1) are open");
    g_assert_cmpstr(test_seat(judge, "Italy", "address"), ==, FRANCE);
    g_assert_cmpstr(test_seat(judge, "Austria", "address"), ==, AUSTRIA);
    g_assert_cmpstr(test_pending(judge), ==, "");
    assert_refused(test_master(judge, "PROCESS\nUNSTART"), "already run");
    assert_says(test_mail(judge, FRANCE, "GET DEDICATION"), "games: 1)");
    test_run(judge, "check");
}

static void test_seats_are_kept_for_those_to_come(void)
{
    g_autoptr(TestJudge) judge = test_judge_forming(NULL);
    assert_says(
        test_master(judge, "SET SEAT G " ITALY "\nSET SEAT T " ITALY "\nSET SEAT E " RUSSIA),
        "a seat is kept");
    assert_says(test_master(judge, "LIST"), "Turkey is kept for " ITALY);
    assert_lacks(test_mail(judge, STRANGER, "LIST alpha"), "kept");
    assert_refused(test_master(judge, "SET COMPUTER T"), "promised to a person");
    test_mail(judge, FRANCE, "SIGNON ?alpha secret\nSET PREFERENCE ETG");
    test_master(judge, "SET COMPUTER ALL");
    assert_refused(test_master(judge, "SET SEAT A " AUSTRIA), "every seat is taken or kept");
    assert_refused(test_mail(judge, STRANGER, "SIGNON ?alpha mine"), "kept for others");

    test_mail(judge, ITALY, "SIGNON ?alpha secret");
    test_master(judge, "FORCE BEGIN");
    g_assert_cmpstr(test_seat(judge, "Turkey", "address"), ==, ITALY);
    g_assert_cmpstr(test_seat(judge, "Germany", "address"), ==, FRANCE);
    g_assert_cmpstr(test_seat(judge, "England", "status"), ==, "abandoned");
    assert_says(test_mail(judge, STRANGER, "SIGNON ?alpha mine"), "taken over England");
}

static void test_deadline_grace_and_start(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_refused(test_master(judge, "SET DEADLINE 31 Feb"), "15 Jun 2027");
    assert_refused(test_master(judge, "SET DEADLINE 4 Jan 9am"), "has passed");
    assert_refused(test_master(judge, "SET START yesterday"), "has passed");
    assert_refused(test_master(judge, "SET GRACE Fri"), "before the deadline");
    assert_status(judge, "deadline", "2027-01-11T23:30:00Z");

    test_master(judge, "SET DEADLINE 6pm");
    test_find(judge, FRANCE, "Deadline Adjustment to: Mon Jan 04 2027 18:00:00 +0000");
    assert_status(judge, "grace", "2027-01-11T17:00:00Z");
    test_wait(judge, 7);
    test_master(judge, "SET GRACE Wed");
    assert_status(judge, "grace", "2027-01-06T23:30:00Z");
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "late");
    test_master(judge, "SET START Thu noon");
    assert_status(judge, "deadline", "2027-01-07T12:00:00Z");
    g_assert_cmpstr(test_seat(judge, "Italy", "status"), ==, "waiting");

    test_hold_all(judge, "");
    test_wait(judge, 40);
    assert_status(judge, "phase", "S1901M");
}

static void test_approval(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET APPROVAL\nEJECT F");
    assert_has(test_mail(judge, STRANGER, "SIGNON Falpha mine\nA par - bur"), "[Error Flag]");
    assert_refused(test_master(judge, "SET APPROVED Fra"), "F,R,A");
    test_master(judge, "SET APPROVED F\nSET NOT APPROVED G");
    test_find(judge, STRANGER, "Player Approved");
    test_mail(judge, STRANGER, "SIGNON Falpha mine\nA par - pic");
    test_player(judge, GERMANY, "A mun - bur");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par - pic\n");
}

static void test_unmoderated(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET UNMODERATED");
    assert_lacks(test_player(judge, FRANCE, "SET GREY\nSET MOVE next 24\nPAUSE\nRESUME"), "[Error");
    assert_says(test_sent_to(judge, MASTER), FRANCE " as France has changed");
    assert_refused(test_player(judge, FRANCE, "SET WATCH ALL PRESS"), "Only the master");
}

static void test_votes_lapse_when_the_rule_changes(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET NO DIAS");
    test_player(judge, FRANCE, "SET DRAW EF");
    test_master(judge, "SET DIAS");
    assert_says(test_sent_to(judge, FRANCE), "have lapsed");
    static const char *const others[] = {AUSTRIA, ENGLAND, GERMANY, ITALY, RUSSIA, TURKEY};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        test_player(judge, others[i], "SET DRAW");
    assert_status(judge, "state", "running");
    test_player(judge, FRANCE, "SET DRAW");
    assert_status(judge, "state", "over");
}

static void test_resign_is_for_the_seat_that_sent_it(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, STRANGER, "OBSERVE alpha second");
    test_master(judge, "PROMOTE " STRANGER);
    test_master(judge, "RESIGN\nBECOME France\nA par - bur");
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, FRANCE);
    assert_lacks(test_run(judge, "status alpha --json"), MASTER);
}

static void test_refused_become_master_stops_reading(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_player(judge, FRANCE, "BECOME MASTER\nA par - bur"), "1 line was left unread");
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_set_with_a_bad_value_changes_nothing(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply =
        test_master(judge, "SET NMR, CENTERS 99\nSET CENTERS 0, QUIET\nSET NO DIAS\nLIST");
    assert_has(reply, "[Error Flag]");
    assert_has(reply, "> SET CENTERS 99\n");
    assert_has(reply, "NoNMR");
    assert_has(reply, "NoDIAS");
    assert_lacks(reply, "Quiet");
    assert_lacks(test_sent_to(judge, FRANCE), "SET NMR");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/master/only", started, test_players_are_refused);
    g_test_add_func("/master/kept-seats", test_seats_are_kept_for_those_to_come);
    g_test_add_data_func("/master/become", started, test_become);
    g_test_add_data_func("/master/become-several", started, test_become_several);
    g_test_add_func("/master/who-plays", test_master_who_plays_sees_no_secrets);
    g_test_add_data_func("/master/eject", started, test_eject);
    g_test_add_data_func("/master/promote", started, test_promote);
    g_test_add_data_func("/master/turn-too-many", started,
                         test_orders_below_a_turn_too_many_are_unread);
    g_test_add_data_func("/master/pause", started, test_pause_and_resume);
    g_test_add_data_func("/master/terminate", started, test_terminate_and_reopen);
    g_test_add_data_func("/master/declare", started, test_declared_results);
    g_test_add_data_func("/master/end-year", started, test_end_year);
    g_test_add_data_func("/master/rollback", started, test_rollback);
    g_test_add_data_func("/master/rollback-victory", started, test_rollback_of_a_victory);
    g_test_add_data_func("/master/unstart", started, test_unstart_and_fixed_seats);
    g_test_add_data_func("/master/deadline", started, test_deadline_grace_and_start);
    g_test_add_data_func("/master/approval", started, test_approval);
    g_test_add_data_func("/master/unmoderated", started, test_unmoderated);
    g_test_add_data_func("/master/dias", started, test_votes_lapse_when_the_rule_changes);
    g_test_add_data_func("/master/resign-then-become", started,
                         test_resign_is_for_the_seat_that_sent_it);
    g_test_add_data_func("/master/become-master", started,
                         test_refused_become_master_stops_reading);
    g_test_add_data_func("/master/whole-set", started, test_set_with_a_bad_value_changes_nothing);
    return g_test_run();
}
