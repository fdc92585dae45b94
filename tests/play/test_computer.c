/* Computer diplomats in games by mail. */
#include "tests/support/judge.h"

static const char QUICK[] = "[limits]\ncomputer_ms=2\n";

/* France is a person, and the master has yet to fill the other seats. */
static TestJudge *lone_player(void)
{
    TestJudge *judge = test_judge_new(QUICK);
    test_mail(judge, MASTER, "CREATE ?alpha chief\nSET TEXT");
    test_mail(judge, FRANCE, "SIGNON ?alpha secret\nSET PREFERENCE F\nSET TEXT");
    return judge;
}

static TestJudge *against_computers(const TestJudge *forming, const char *settings)
{
    TestJudge *judge = test_judge_copy(forming);
    g_autofree char *lines = g_strconcat(settings, "\nSET COMPUTER ALL", NULL);
    test_master(judge, lines);
    test_run(judge, "tick");
    return judge;
}

static void test_computers_fill_the_table_and_order(gconstpointer forming)
{
    g_autoptr(TestJudge) judge = against_computers(forming, "");
    g_assert_cmpstr(test_status(judge, "state"), ==, "running");
    g_assert_cmpint(count_of(test_pending(judge), "\n"), ==, 19);
    assert_has(test_run(judge, "export alpha"), "player Turkey: computer");
    test_player(judge, FRANCE, "A par - bur; A mar - spa; F bre - mao");
    test_wait(judge, 14);
    g_assert_cmpstr(test_status(judge, "phase"), ==, "F1901M");
    g_assert_cmpstr(test_seat(judge, "Turkey", "status"), ==, "ready");
}

static void test_named_powers_are_kept_for_the_computer(gconstpointer forming)
{
    g_autoptr(TestJudge) judge = test_judge_copy(forming);
    assert_says(test_master(judge, "SET COMPUTER Ger"), "Germany");
    assert_says(test_master(judge, "SET COMPUTER AEFGIRT"), "Too many people have joined");
    assert_says(test_master(judge, "SET NO COMPUTER T"), "holds none of those seats");
    test_master(judge, "SET COMPUTER AEF greedy\nSET NO COMPUTER E");
    g_assert_cmpstr(test_status(judge, "state"), ==, "forming");
    test_master(judge, "set computer Germany, Italy, Russia, Turkey");
    g_assert_cmpstr(test_seat(judge, "England", "address"), ==, FRANCE);
}

static void test_a_seat_goes_back_to_people(gconstpointer forming)
{
    g_autoptr(TestJudge) judge = against_computers(forming, "");
    assert_says(test_master(judge, "SET COMPUTER ALL"), "No seat is empty");
    test_mail(judge, ITALY, "SIGNON Ialpha secret");
    g_assert_cmpstr(test_seat(judge, "Italy", "address"), !=, ITALY);
    test_master(judge, "SET NO COMPUTER I");
    test_mail(judge, ITALY, "SIGNON Ialpha secret");
    g_assert_cmpstr(test_seat(judge, "Italy", "address"), ==, ITALY);
}

static void test_stand_in_plays_until_a_person_comes(gconstpointer forming)
{
    g_autoptr(TestJudge) judge = against_computers(forming, "");
    test_player(judge, FRANCE, "RESIGN");
    test_run(judge, "tick");
    assert_lacks(test_pending(judge), "France:");
    test_master(judge, "SET STANDIN");
    test_run(judge, "tick");
    g_assert_cmpint(count_of(test_pending(judge), "France:"), ==, 3);
    test_mail(judge, STRANGER, "SIGNON Falpha other\nA par - gas");
    test_run(judge, "tick");
    assert_has(test_pending(judge), "France: A par - gas");
}

static void test_advice_needs_leave_and_files_nothing(gconstpointer forming)
{
    g_autoptr(TestJudge) judge = against_computers(forming, "");
    assert_says(test_player(judge, FRANCE, "SUGGEST"), "does not allow advice");
    test_master(judge, "SET SUGGEST");
    assert_has(test_player(judge, FRANCE, "SUGGEST"), "\nF bre - mao\n");
    assert_lacks(test_pending(judge), "France:");
}

static const char *write_to_germany(TestJudge *judge, const char *text)
{
    g_autofree char *press = g_strconcat("PRESS TO G\n", text, "\nENDPRESS", NULL);
    test_player(judge, FRANCE, press);
    test_run(judge, "tick");
    return test_sent_to(judge, FRANCE);
}

static void test_it_answers_press_and_keeps_its_word(gconstpointer forming)
{
    g_autoptr(TestJudge) judge = against_computers(forming, "SET MUST ORDER");
    test_player(judge, FRANCE, "A par H; A mar H; F bre H");
    assert_says(write_to_germany(judge, "Lovely weather in Berlin?"), "I follow short sentences");
    assert_lacks(write_to_germany(judge, "And in Munich?"), "I follow short sentences");
    const char *answer = write_to_germany(judge, "Keep out of Burgundy and Ruhr, please.");
    assert_has(answer, "  a DMZ in Burgundy\n  a DMZ in Ruhr");
    assert_lacks(test_pending(judge), "A mun - bur");
    assert_lacks(test_pending(judge), "A mun - ruh");
    test_run(judge, "tick");
    g_assert_cmpuint(judge->mails->len, ==, 0);
    assert_says(test_player(judge, FRANCE, "A par - bur"),
                "A par - bur breaks your deal with Germany: a DMZ in Burgundy");
    assert_lacks(test_player(judge, FRANCE, "A par - pic"), "breaks your deal");
}

static void test_advice_that_breaks_a_deal_is_marked(gconstpointer forming)
{
    g_autoptr(TestJudge) judge = against_computers(forming, "SET SUGGEST");
    write_to_germany(judge, "I will hold in Brest.");
    assert_says(test_player(judge, FRANCE, "SUGGEST"),
                "breaks your deal with Germany: the order F bre H");
}

static void test_it_is_silent_without_press(gconstpointer forming)
{
    g_autoptr(TestJudge) talking = against_computers(forming, "SET WATCH ALL PRESS\nSET ALL PRESS");
    assert_has(test_sent_to(talking, MASTER), "I accept an alliance");
    assert_lacks(test_sent_to(talking, MASTER), "could not follow");
    g_autoptr(TestJudge) silent = against_computers(forming, "SET ALL PRESS\nSET NO PRESS");
    g_assert_cmpuint(silent->mails->len, ==, 0);
    g_assert_cmpint(count_of(test_pending(silent), "\n"), ==, 19);
}

static void test_one_mail_starts_a_game(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(QUICK);
    test_mail(judge, FRANCE, "SET TEXT");
    assert_says(test_mail(judge, FRANCE, "PLAY DIPLOMACY Prussia"), "Austria, England");
    assert_says(test_mail(judge, FRANCE, "PLAY DIPLOMACY France Italy"), "'Italy' is not a board");
    assert_says(test_mail(judge, FRANCE, "play diplomacy pure italy"), "You are Italy");
    const SentMail *start = test_find(judge, FRANCE, "Re:");
    test_run(judge, "tick");
    test_reply(judge, start, FRANCE, "A rom H");
    g_autofree char *at_once = g_strdup(test_sent_to(judge, FRANCE));
    assert_has(at_once, "Movement results for Spring of 1901");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) forming = lone_player();
    g_test_add_data_func("/computer/fill", forming, test_computers_fill_the_table_and_order);
    g_test_add_data_func("/computer/named", forming, test_named_powers_are_kept_for_the_computer);
    g_test_add_data_func("/computer/back", forming, test_a_seat_goes_back_to_people);
    g_test_add_data_func("/computer/stand-in", forming, test_stand_in_plays_until_a_person_comes);
    g_test_add_data_func("/computer/suggest", forming, test_advice_needs_leave_and_files_nothing);
    g_test_add_data_func("/computer/press", forming, test_it_answers_press_and_keeps_its_word);
    g_test_add_data_func("/computer/breach", forming, test_advice_that_breaks_a_deal_is_marked);
    g_test_add_data_func("/computer/silent", forming, test_it_is_silent_without_press);
    g_test_add_func("/computer/play", test_one_mail_starts_a_game);
    return g_test_run();
}
