/* Games with hidden units, through the real binary. */
#include "tests/support/judge.h"

static void test_choosing_the_rules(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    assert_says(test_mail(judge, MASTER, "CREATE ?a pw gops fog"), "Only a game of Diplomacy");
    assert_says(test_mail(judge, MASTER, "CREATE ?a pw fog blind"), "[Error Flag]");
    assert_says(test_mail(judge, MASTER, "CREATE ?alpha chief gunboat FOG pure"), "(Pure, Fog)");
    assert_says(test_master(judge, "SET BCENTERS"), "is for a blind game");
    assert_says(test_master(judge, "SET VARIANT milan\nSET NOT VARIANT BLIND\nLIST"),
                "Variant: Milan, Fog, Gunboat.");
    assert_says(test_master(judge, "SET VARIANT BLIND\nSET BCENTRES\nLIST"), "BlindCentres");
    assert_says(test_master(judge, "SET NO BLIND\nLIST"), "Variant: Milan, Gunboat.");
}

static void test_blind_centers(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET VARIANT BLIND");
    test_player(judge, GERMANY, "F kie - den");
    test_master(judge, "PROCESS");
    test_find(judge, FRANCE, "S1901M Blind Results");
    test_find(judge, MASTER, "S1901M Results");
    assert_lacks(test_player(judge, FRANCE, "LIST"), "Kiel");
    assert_says(test_master(judge, "SET BCENTERS\nLIST"), "Irregular");
    test_master(judge, "PROCESS");
    const char *fall = test_sent_to(judge, FRANCE);
    assert_says(fall, "Germany: Berlin, Denmark, Kiel, Munich.");
    assert_says(fall, "Unowned: Belgium");
    assert_says(fall, "France: 3 Supply centers");
    assert_lacks(fall, "4 Supply centers");
    test_run(judge, "check");
    assert_says(test_run(judge, "export alpha"), "Germany: F kie - den");
}

static void test_history_as_he_saw_it(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET FOG");
    test_player(judge, GERMANY, "A mun - bur\nA ber - pru");
    test_player(judge, FRANCE, "PHASE F1901M\nIF Burgundy AND NOT Prussia\nA par - pic\nENDIF");
    test_master(judge, "PROCESS");
    assert_says(test_pending(judge), "France: A par - pic");
    const char *own = test_player(judge, FRANCE, "HISTORY");
    assert_says(own, "Germany: Army Munich -> Burgundy.");
    assert_lacks(own, "Berlin");
    assert_lacks(test_mail(judge, FRANCE, "HISTORY alpha"), "Munich");
    assert_says(test_master(judge, "HISTORY"), "Berlin -> Prussia");
    test_master(judge, "SET END YEAR 1901\nPROCESS");
    assert_says(test_sent_to(judge, FRANCE), "Germany: Army Prussia");
    assert_says(test_mail(judge, STRANGER, "HISTORY alpha"), "Berlin -> Prussia");
}

static void test_export_and_import(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET FOG\nSET GUNBOAT");
    test_player(judge, GERMANY, "A mun - bur\nA ber - pru");
    test_player(judge, FRANCE, "A mar S ven - pie");
    test_master(judge, "PROCESS");
    const char *whole = test_run(judge, "export alpha");
    g_autoptr(Run) advice = test_try(judge, whole, "suggest - --power France --ms 1");
    assert_says(advice->out, "France: A par");

    g_autoptr(TestJudge) other = test_judge_new(NULL);
    g_autoptr(Run) imported = test_try(other, whole, "import game alpha - --master " MASTER);
    g_assert_cmpint(imported->status, ==, 0);
    test_run(other, "check");
    assert_lacks(test_mail(other, STRANGER, "HISTORY alpha"), "Burgundy");
    assert_says(test_mail(other, STRANGER, "SIGNON Falpha pw\nHISTORY"), "Munich -> Burgundy");

    g_autoptr(Run) refused = test_try(other, "position S1901M\n#! view France\n#! hiding fog\n",
                                      "import game beta - --master " MASTER);
    assert_says(refused->err, "only what one reader saw");
}

static void test_a_players_results_are_not_imported(gconstpointer setting)
{
    g_autoptr(TestJudge) judge = test_judge_started(setting);
    test_player(judge, GERMANY, "A ber - pru");
    test_master(judge, "PROCESS");
    g_autoptr(Run) part = test_try(judge, test_sent_to(judge, FRANCE), "import history -");
    assert_says(part->err, "only one reader's view");
    g_autoptr(Run) whole = test_try(judge, test_sent_to(judge, MASTER), "import history -");
    assert_says(whole->out, "Germany: A ber - pru");
}

static void test_nobody_is_named_late(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET FOG\nSET LATE COUNT");
    test_hold_all(judge, "T");
    test_wait(judge, 8 * 24);
    assert_says(test_sent_to(judge, FRANCE), "late");
    assert_lacks(test_sent_to(judge, FRANCE), "Turkey");
    assert_says(test_sent_to(judge, MASTER), "Turkey");
    assert_says(test_player(judge, FRANCE, "LIST"), "Turkey " TURKEY);
}

static void test_votes_count_for_what_is_so(void)
{
    g_autoptr(TestJudge) judge = test_judge_started("SET FOG");
    const char *others[] = {AUSTRIA, ENGLAND, FRANCE, GERMANY, RUSSIA, TURKEY};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        assert_lacks(test_player(judge, others[i], "SET CONCEDE I"), "[Error Flag]");
    g_assert_cmpstr(test_status(judge, "state"), ==, "running");
}

static void test_against_computers(gconstpointer option)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    g_autofree char *play =
        g_strdup_printf("PLAY DIPLOMACY %s Turkey\nSET TEXT", (const char *)option);
    test_mail(judge, TURKEY, play);
    const SentMail *start = judge->mails->pdata[judge->mails->len - 1];
    assert_lacks(test_sent_to(judge, TURKEY), "Paris");
    test_run(judge, "tick");
    assert_says(test_reply(judge, start, TURKEY, "SUGGEST"), "Constantinople");
    test_reply(judge, start, TURKEY, "A con - bul\nA smy H\nF ank H");
    assert_says(test_sent_to(judge, TURKEY), "Turkey: Army Constantinople -> Bulgaria.");
    assert_lacks(test_sent_to(judge, TURKEY), "France:");
    test_run(judge, "check");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fog-by-mail/choosing-the-rules", test_choosing_the_rules);
    g_test_add_func("/fog-by-mail/blind-centers", test_blind_centers);
    g_test_add_func("/fog-by-mail/history-as-he-saw-it", test_history_as_he_saw_it);
    g_test_add_func("/fog-by-mail/export-and-import", test_export_and_import);
    g_test_add_data_func("/fog-by-mail/fog-results-are-not-imported", "SET FOG",
                         test_a_players_results_are_not_imported);
    g_test_add_data_func("/fog-by-mail/blind-results-are-not-imported", "SET BLIND",
                         test_a_players_results_are_not_imported);
    g_test_add_func("/fog-by-mail/nobody-is-named-late", test_nobody_is_named_late);
    g_test_add_func("/fog-by-mail/votes-count-for-what-is-so", test_votes_count_for_what_is_so);
    g_test_add_data_func("/fog-by-mail/fog-against-computers", "fog", test_against_computers);
    g_test_add_data_func("/fog-by-mail/blind-against-computers", "Blind", test_against_computers);
    return g_test_run();
}
