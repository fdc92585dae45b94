/* Passwords and reply tokens stay out of press, and out of what a mail is known again by. */
#include "judge/commands/reading/mask.h"
#include "tests/support/judge.h"

static const char *const sign_ons[] = {
    "signon Iother hunter2",
    ">>Sign on Ialpha hunter2.",
    "> 1. Hello Ialpha hunter2",
    "HELLO Iother hunter2",
    "hello I alpha hunter2",
    "SIGNON E alpha hunter2",
    "signon ? alpha hunter2",
    "SIGNON ? hunter2",
    "signon alpha hunter2",
    "Log in as France in alpha hunter2",
    "SIGNON: Falpha password: hunter2",
    "SIGON Falpha hunter2",
    "create ?new hunter2 chaos",
    "Watch alpha hunter2",
    "play gops cards hunter2",
    "ＳＩＧＮＯＮ　Ialpha　hunter2",
    "I sent \"signon ialpha hunter2\" twice",
    "> set pw hunter2",
    "SETPASSWORD hunter2",
    "SET WAIT, PASSWORD hunter2",
    "SET WAIT,PW hunter2",
    "RESET PASSWORD Ialpha 1 hunter2",
    "CONFIRM hunter2",
    "signon Falpha\nhunter2",
    "SIGNONMalpha hunter2",
    "> This is what I sent to the judge on Monday: SIGNON Ialpha\n> hunter2",
};

static const char *press_as_received(TestJudge *judge, const char *text)
{
    g_autofree char *body = g_strdup_printf("PRESS TO G\nLook:\n%s\nThat is all.\nENDPRESS", text);
    test_player(judge, FRANCE, body);
    const char *received = test_sent_to(judge, GERMANY);
    assert_has(received, "That is all.");
    return received;
}

static void test_every_form_is_masked(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    g_autoptr(GString) all = g_string_new("Falpha hunter2\n\nSIGNONFalpha hunter2\n");
    for (size_t i = 0; i < G_N_ELEMENTS(sign_ons); i++) {
        g_autofree char *masked = mask_all_that_may_be_secret(sign_ons[i]);
        assert_lacks(masked, "hunter2");
        g_string_append_printf(all, "\n%s\n", sign_ons[i]);
    }
    assert_lacks(press_as_received(judge, all->str), "hunter2");
}

static void test_a_token_is_masked(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_player(judge, FRANCE, "A par - bur");
    const SentMail *answer = test_find(judge, FRANCE, "Re:");
    g_autofree char *token = g_strndup(strstr(answer->headers, "judge+") + strlen("judge+"), 32);
    g_autofree char *pasted = g_strdup_printf(
        "> To: judge+%s@judge.example\nmailto:judge%%2B%s@judge.example", token, token);
    assert_lacks(press_as_received(judge, pasted), token);
}

static void test_prose_is_left_alone(gconstpointer started)
{
    const char *prose =
        "Hello there friend\nWatch your back\nWATCH YOUR BACK\nHello alpha players\n"
        "Create a diversion\nSign on the line\nMy signon was refused twice\nJoin me in Munich\n"
        "Set the password aside\nSIGNON Ialpha\nA ven - tri\nI watch alpha daily\nConfirm Belgium\n"
        "Signal me soon\nZalpha said\nWatch alpha closely, Russia is coming\n";
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    assert_has(press_as_received(judge, prose), prose);
}

static void test_only_the_password_is_ignored(void)
{
    g_autofree char *masked = mask_all_that_may_be_secret("hello Ilodi hunter2\n> A ven - tri\n");
    g_assert_cmpstr(masked, ==, "hello Ilodi ********\n> A ven - tri\n");
}

static void test_quiet_lists_do_not_show_who_left(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET QUIET, STANDIN");
    const char *before = test_mail(judge, STRANGER, "LIST alpha\nWHOGAME alpha");
    test_player(judge, FRANCE, "RESIGN");
    g_assert_cmpstr(test_mail(judge, STRANGER, "LIST alpha\nWHOGAME alpha"), ==, before);
    assert_lacks(test_master(judge, "LIST"), FRANCE);
    test_master(judge, "SET NO STANDIN");
    test_mail(judge, STRANGER, "ARCHIVE alpha");
    assert_has(test_find(judge, STRANGER, "Re:")->parts, "player France: " FRANCE);
}

static void test_quiet_game_hides_a_replacement(gconstpointer started)
{
    const char *const lists = "LIST alpha\nWHOGAME alpha\nSUMMARY alpha";
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "SET QUIET\nEJECT France");
    test_mail(judge, STRANGER, "SIGNON Falpha mine\nBROADCAST\nhello");
    assert_has(test_sent_to(judge, ITALY), "Broadcast message from France in");
    assert_lacks(test_sent_to(judge, ITALY), STRANGER);
    const char *seen = test_mail(judge, ITALY, lists);
    assert_has(seen, FRANCE);
    assert_lacks(seen, "stranger");
    assert_lacks(test_mail(judge, ITALY, "HISTORY alpha"), STRANGER);
    assert_has(test_master(judge, lists), "France: " STRANGER);
    test_master(judge, "TERMINATE");
    assert_has(test_mail(judge, ITALY, lists), "France: " STRANGER);
}

static void test_gunboat_names_its_players_however_early_it_ends(gconstpointer started)
{
    g_autoptr(TestJudge) judge = test_judge_copy(started);
    test_master(judge, "UNSTART\nSET VARIANT GUNBOAT\nFORCE BEGIN");
    test_master(judge, "TERMINATE");
    assert_has(test_sent_to(judge, FRANCE), ITALY);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) started = test_judge_started(NULL);
    g_test_add_data_func("/secrets/passwords", started, test_every_form_is_masked);
    g_test_add_data_func("/secrets/token", started, test_a_token_is_masked);
    g_test_add_data_func("/secrets/prose", started, test_prose_is_left_alone);
    g_test_add_func("/secrets/repeat", test_only_the_password_is_ignored);
    g_test_add_data_func("/secrets/quiet", started, test_quiet_lists_do_not_show_who_left);
    g_test_add_data_func("/secrets/quiet-replacement", started,
                         test_quiet_game_hides_a_replacement);
    g_test_add_data_func("/secrets/early-reveal", started,
                         test_gunboat_names_its_players_however_early_it_ends);
    return g_test_run();
}
