/* Nobody can find out who sits where in a gunboat game, or who is late or gone under QUIET.
 * faults/test_twins.c searches for further ways. */
#include "judge/base/limits.h"
#include "tests/support/judge.h"

static TestJudge *with_france_late(const char *settings)
{
    TestJudge *judge = test_judge_started(settings);
    test_hold_all(judge, "F");
    test_wait_until(judge, test_status(judge, "deadline"));
    test_wait(judge, 0.1);
    return judge;
}

static const char *public_record(TestJudge *judge)
{
    return test_mail(judge, STRANGER, "INFO PLAYER " FRANCE);
}

static void test_record_waits_for_the_end(gconstpointer secrecy)
{
    g_autofree char *settings = g_strconcat("SET SPEED daily\n", secrecy, NULL);
    g_autoptr(TestJudge) judge = with_france_late(settings);
    assert_says(public_record(judge), "Dedication: 0");
    assert_says(public_record(judge), "games: 0");
    assert_says(test_mail(judge, FRANCE, "GET DEDICATION"), "Dedication: -1");
    test_mail(judge, FRANCE, "SIGNON Ialpha secret\nGET DEDICATION");
    assert_says(test_sent_to(judge, ITALY), "Dedication: 0");
    test_mail(judge, STRANGER, "CREATE ?trap mine\nSET DEDICATION 0");
    assert_says(test_mail(judge, FRANCE, "SIGNON ?trap mine"), "You have joined");

    test_master(judge, "TERMINATE\nRESUME\nTERMINATE");
    assert_says(public_record(judge),
                strstr(secrecy, "REVEAL") ? "Dedication: 0" : "Dedication: -1");
    assert_says(test_mail(judge, FRANCE, "GET DEDICATION"), "Dedication: -1");
}

static void test_counters_show_nothing(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET VARIANT GUNBOAT");
    g_free(scratch_write(judge->home, "judge.conf", "[limits]\nmails_per_hour=200\n"));
    const char *wrong = test_mail(judge, STRANGER, "SIGNON Falpha guess");
    const char *reset = test_mail(judge, STRANGER, "RESET PASSWORD Falpha");
    for (int guess = 0; guess < LIMIT_WRONG_PASSWORDS; guess++)
        test_mail(judge, GERMANY, "RESET PASSWORD Falpha\nSIGNON Falpha guess");
    g_assert_cmpstr(test_mail(judge, STRANGER, "SIGNON Falpha secret"), ==, wrong);
    g_assert_cmpstr(test_mail(judge, STRANGER, "RESET PASSWORD Falpha"), ==, reset);
    g_assert_cmpuint(judge->mails->len, ==, 1);
    assert_says(test_player(judge, FRANCE, ""), "signed on as France");
}

static void test_quiet_seat_seems_held(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET QUIET\nSET STANDIN");
    const char *held = test_mail(judge, GERMANY, "SIGNON Falpha guess");
    test_player(judge, FRANCE, "RESIGN");
    g_assert_cmpstr(test_mail(judge, GERMANY, "SIGNON Falpha guess"), ==, held);
    test_player(judge, GERMANY, "PRESS TO F\nPeace? Let us keep out of Burgundy.");
    test_wait(judge, 1);
    g_assert_cmpstr(test_sent_to(judge, GERMANY), ==, "");
    assert_has(test_pending(judge), "France: ");
    assert_says(test_mail(judge, STRANGER, "SIGNON Falpha mine"), "taken over France");
}

static void test_site_stays_taken(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET VARIANT GUNBOAT");
    test_mail(judge, FRANCE, "REGISTER\nName: Anne\nSite: Lyon\nEND");
    test_mail(judge, STRANGER, "REGISTER\nName: Spy\nSite: Lyon\nEND");
    test_master(judge, "SET ACCESS DIFFERENT");
    test_player(judge, ITALY, "RESIGN");
    const char *refused = test_mail(judge, STRANGER, "SIGNON Ialpha mine");
    test_player(judge, FRANCE, "RESIGN");
    g_assert_cmpstr(test_mail(judge, STRANGER, "SIGNON Ialpha mine"), ==, refused);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/hidden/record/gunboat", "SET VARIANT GUNBOAT",
                         test_record_waits_for_the_end);
    g_test_add_data_func("/hidden/record/quiet", "SET QUIET", test_record_waits_for_the_end);
    g_test_add_data_func("/hidden/record/no-reveal", "SET VARIANT GUNBOAT\nSET NO REVEAL",
                         test_record_waits_for_the_end);
    g_test_add_func("/hidden/counters-show-nothing", test_counters_show_nothing);
    g_test_add_func("/hidden/quiet-seat-seems-held", test_quiet_seat_seems_held);
    g_test_add_func("/hidden/site-stays-taken", test_site_stays_taken);
    return g_test_run();
}
