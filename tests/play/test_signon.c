#include "tests/support/judge.h"

static void test_powers_are_dealt_by_preference(void)
{
    g_autoptr(TestJudge) judge = test_judge_started(NULL);
    const char *start = test_find(judge, TURKEY, "TEST:alpha - S1901M Game Starting")->text;
    assert_has(start, "You have been selected as Turkey in game 'alpha' of Diplomacy.\n");
    assert_has(start, "     Master:                   " MASTER
                      "\n     Austria:                  " AUSTRIA);
    assert_has(start, "The deadline for the first orders is Mon Jan 11 2027 23:30:00 +0000.\n");
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, FRANCE);
    g_assert_cmpstr(test_status(judge, "grace"), ==, "2027-01-18T22:30:00Z");
}

static void test_create_is_refused_with_the_cause(void)
{
    g_autoptr(TestJudge) judge = test_judge_forming(NULL);
    assert_says(test_mail(judge, STRANGER, "CREATE ?ALPHA hush1"), "already a game");
    assert_says(test_mail(judge, STRANGER, "CREATE full hush1"), "1 to 19 letters");
    assert_says(test_mail(judge, STRANGER, "CREATE beta"), "CREATE game password");
    const char *reply = test_mail(judge, STRANGER, "CREATE beta two hush2\nSET NMR\nLIST");
    assert_says(reply, "There is no such variant");
    assert_says(reply, "2 lines were left unread");
    assert_lacks(reply, "hush2");
    assert_lacks(test_run(judge, "status"), "beta");
    assert_says(test_master(judge, "BECOME MASTER"), "You are a master");
}

static void test_joining_takes_many_forms(void)
{
    g_autoptr(TestJudge) judge = test_judge_forming(NULL);
    assert_says(test_mail(judge, AUSTRIA, "Sign on ? Alpha Secret."), "players still needed: 6");
    assert_says(test_mail(judge, ENGLAND, "login alpha secret standard"), "still needed: 5");
    assert_says(test_mail(judge, FRANCE, "SIGNON ? secret"), "You have joined game 'alpha'");
    assert_says(test_mail(judge, AUSTRIA, "HELLO ?alpha secret"), "signed on as Player");
    assert_says(test_mail(judge, AUSTRIA, "SIGNON ?alpha other"), "wrong password");
    assert_says(test_mail(judge, ITALY, "SIGNON ?alpha secret chaos"), "Game 'alpha' is standard");
    assert_says(test_mail(judge, ITALY, "SIGNON Ialpha secret"), "not been dealt");
    assert_says(test_mail(judge, ITALY, "SIGNON ? secret chaos"), "No listed game");
    assert_says(test_mail(judge, AUSTRIA, "SIGNON ?alpha secret\nSET PREF Ger"), "Germany");
    assert_says(test_mail(judge, AUSTRIA, "SIGNON ?alpha secret\nSET PREF"), "list is cleared");
    assert_says(test_mail(judge, AUSTRIA, "SIGNON ?alpha secret\nRESIGN"), "You have left");
    assert_says(test_mail(judge, STRANGER, "LIST alpha"), "waiting for 5 players");
}

static void test_wrong_password_changes_nothing(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply = test_mail(judge, ITALY, "SIGNON Falpha xyzzy\nA par - pic");
    assert_says(reply, "wrong password");
    assert_lacks(reply, "xyzzy");
    g_assert_cmpuint(judge->mails->len, ==, 1);
    g_assert_cmpstr(test_pending(judge), ==, "");
}

static void test_mistyped_passwords_are_not_echoed(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_lacks(
        test_mail(judge, FRANCE, "SINGON Falpha xyzzy\nFalpha xyzzy\nmy password is xyzzy"),
        "xyzzy");
    assert_lacks(test_player(judge, FRANCE, "SET PASWORD xyzzy\nSET WAIT, PW xyzzy plugh"),
                 "xyzzy");
    assert_lacks(
        test_deliver(judge, FRANCE, "From: " FRANCE "\nSubject: signon Falpha xyzzy\n\nVERSION\n"),
        "xyzzy");
}

static void test_second_sign_on_stops_the_mail(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply = test_player(judge, FRANCE, "A par H\nSIGNON Galpha secret\nA mun H");
    assert_says(reply, "only once");
    g_assert_cmpstr(test_pending(judge), ==, "France: A par H\n");
}

static void test_other_address_is_copied_home(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, STRANGER, "GET DEDICATION\nSIGNON Falpha SECRET\nA par - bur");
    assert_says(test_sent_to(judge, FRANCE), "This mail came from " STRANGER);
    assert_has(test_sent_to(judge, FRANCE), "Army Paris -> Burgundy");
    assert_lacks(test_sent_to(judge, FRANCE), "Dedication");
}

static void test_password_can_be_changed(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_player(judge, FRANCE, "SET PW two words"), "SET PASSWORD new");
    assert_says(test_player(judge, FRANCE, "SET PASSWORD Élysée"), "password is changed");
    assert_says(test_player(judge, FRANCE, ""), "wrong password");
    assert_says(test_mail(judge, FRANCE, "SIGNON Falpha élysée."), "signed on as France");
}

static char *line_from(const char *text, const char *start)
{
    const char *line = strstr(text, start);
    g_assert_nonnull(line);
    return g_strndup(line, strcspn(line, "\n"));
}

static void test_forgotten_password_is_reset(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_lacks(test_mail(judge, STRANGER, "RESET PASSWORD Falpha"), FRANCE);
    g_autofree char *reset = line_from(test_sent_to(judge, FRANCE), "RESET PASSWORD Falpha ");
    assert_says(test_mail(judge, STRANGER, "RESET PASSWORD Falpha 0123456789abcdef mine"),
                "code is wrong");
    assert_says(test_mail(judge, FRANCE, reset), "password is changed");
    assert_says(test_mail(judge, FRANCE, reset), "code is wrong");
    assert_says(test_mail(judge, FRANCE, "SIGNON Falpha newpassword"), "signed on as France");
}

static void test_new_address_must_confirm(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_player(judge, FRANCE, "SET ADDRESS nonsense"), "not an address");
    test_player(judge, FRANCE, "SET ADDRESS " STRANGER);
    g_autofree char *confirm = line_from(test_sent_to(judge, STRANGER), "CONFIRM ");
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, FRANCE);
    assert_says(test_mail(judge, STRANGER, "CONFIRM 0123"), "code is wrong");
    test_mail(judge, STRANGER, confirm);
    test_find(judge, FRANCE, "Address Changed");
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, STRANGER);

    const char *line = "SIGNON Falpha secret\nSET ADDRESS";
    g_autofree char *italys = line_from(test_mail(judge, ITALY, line), "CONFIRM ");
    assert_says(test_mail(judge, ITALY, italys), "already has such a seat");
    g_autofree char *senders = line_from(test_mail(judge, FRANCE, line), "CONFIRM ");
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, STRANGER);
    test_mail(judge, FRANCE, senders);
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, FRANCE);
}

static void test_linked_address_holds_no_second_power(void)
{
    g_autoptr(TestJudge) judge = test_judge_forming(NULL);
    test_mail(judge, FRANCE, "SIGNON ?alpha secret");
    assert_says(test_mail(judge, STRANGER, "I AM ALSO " STRANGER), "not an address");
    test_mail(judge, STRANGER, "I AM ALSO " FRANCE);
    g_autofree char *confirm = line_from(test_sent_to(judge, FRANCE), "CONFIRM ");
    g_autofree char *own = line_from(test_sent_to(judge, STRANGER), "CONFIRM ");
    assert_says(test_mail(judge, FRANCE, confirm), "has agreed");
    assert_says(test_mail(judge, STRANGER, own), "as one person");
    assert_says(test_mail(judge, STRANGER, "SIGNON ?alpha other"), "only one");
}

static void test_observer_comes_and_goes(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_says(test_mail(judge, STRANGER, "WATCH omega"), "no game of that name");
    assert_says(test_mail(judge, STRANGER, "WATCH alpha\nSET TEXT"), "now watching");
    assert_says(test_mail(judge, STRANGER, "OBSERVE alpha\nSET WAIT"), "not for Observer");
    test_master(judge, "PROCESS");
    const SentMail *results = test_find(judge, STRANGER, "S1901M Results");
    assert_has(results->headers, "List-Unsubscribe: <mailto:judge@judge.example?");
    test_reply(judge, results, STRANGER, "RESIGN");
    test_master(judge, "PROCESS");
    g_assert_cmpstr(test_sent_to(judge, STRANGER), ==, "");
}

static void test_resigned_seat_is_taken_over(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_mail(judge, STRANGER, "STANDBY");
    assert_says(test_master(judge, "RESIGN"), "A game needs a master");
    test_player(judge, FRANCE, "A par - bur\nSET DRAW\nWITHDRAW");
    test_find(judge, ITALY, "Resignation: France");
    assert_says(test_sent_to(judge, STRANGER), "needs a new player for France");
    assert_says(test_mail(judge, ITALY, "SIGNON Falpha other"), "already hold a power");

    judge->now += DAY;
    assert_has(test_mail(judge, STRANGER, "SIGNON ?alpha mine\nNO STANDBY"),
               "Army Paris -> Burgundy");
    assert_says(test_find(judge, ITALY, "New Player Signon: F")->text, "The new player");
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, STRANGER);
    assert_says(test_player(judge, FRANCE, ""), "wrong password");
    assert_says(test_mail(judge, "late@elsewhere.example", "SIGNON ?alpha x"), "no open seat");
}

static void test_hello_to_a_mistyped_game_keeps_its_password(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *reply = test_mail(judge, FRANCE, "HELLO Falpah xyzzy");
    assert_has(reply, "> HELLO ...");
    assert_lacks(reply, "xyzzy");
}

static void test_old_password_does_not_undo_an_ejection(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "EJECT France");
    assert_says(test_player(judge, FRANCE, "A par - bur"), "You no longer hold that seat");
    g_assert_cmpstr(test_seat(judge, "France", "status"), ==, "abandoned");
    test_mail(judge, STRANGER, "SIGNON Falpha secret");
    g_assert_cmpstr(test_seat(judge, "France", "address"), ==, STRANGER);
}

static void test_summary_follows_a_new_address(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    const char *code =
        strstr(test_mail(judge, STRANGER, "SIGNON Falpha secret\nSET ADDRESS"), "\nCONFIRM ");
    g_autofree char *confirm = g_strndup(code + 1, strcspn(code + 1, "\n"));
    test_mail(judge, STRANGER, confirm);
    const char *reply = test_mail(judge, STRANGER, "SUMMARY alpha");
    assert_says(reply, "France: stranger " STRANGER);
    assert_lacks(reply, FRANCE);
}

static void test_master_without_his_letter_takes_no_power(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "RESIGN");
    assert_says(test_mail(judge, MASTER, "SIGNON alpha chief"), "signed on as Master");
    g_assert_cmpstr(test_seat(judge, "France", "status"), ==, "abandoned");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_func("/signon/powers-are-dealt-by", test_powers_are_dealt_by_preference);
    g_test_add_func("/signon/create-is-refused-with", test_create_is_refused_with_the_cause);
    g_test_add_func("/signon/joining-takes-many-forms", test_joining_takes_many_forms);
    g_test_add_data_func("/signon/wrong-password-changes-nothing", started,
                         test_wrong_password_changes_nothing);
    g_test_add_data_func("/signon/mistyped-passwords-are-not", started,
                         test_mistyped_passwords_are_not_echoed);
    g_test_add_data_func("/signon/second-sign-on-stops", started,
                         test_second_sign_on_stops_the_mail);
    g_test_add_data_func("/signon/other-address-is-copied", started,
                         test_other_address_is_copied_home);
    g_test_add_data_func("/signon/password-can-be-changed", started, test_password_can_be_changed);
    g_test_add_data_func("/signon/forgotten-password-is-reset", started,
                         test_forgotten_password_is_reset);
    g_test_add_data_func("/signon/new-address-must-confirm", started,
                         test_new_address_must_confirm);
    g_test_add_func("/signon/linked-address-holds-no", test_linked_address_holds_no_second_power);
    g_test_add_data_func("/signon/observer-comes-and-goes", started, test_observer_comes_and_goes);
    g_test_add_data_func("/signon/resigned-seat-is-taken", started,
                         test_resigned_seat_is_taken_over);
    g_test_add_data_func("/signon/hello", started,
                         test_hello_to_a_mistyped_game_keeps_its_password);
    g_test_add_data_func("/signon/ejected", started, test_old_password_does_not_undo_an_ejection);
    g_test_add_data_func("/signon/new-address", started, test_summary_follows_a_new_address);
    g_test_add_data_func("/signon/no-letter", started,
                         test_master_without_his_letter_takes_no_power);
    return g_test_run();
}
