/* Every setting, as a master sends it and as LIST then shows it. */
#include "tests/support/judge.h"

static const char *const shown[][2] = {
    {"SET CD", "Flags: NMR"},
    {"SET NODIAS", "NoDIAS"},
    {"SET NO CONCESSION", "NoConcessions"},
    {"SET PRIVATE", "NoList"},
    {"SET PUBLIC, QUIET", "DIAS, Quiet"},
    {"SET NO REVEAL UNRATED STRICT GRACE", "NoReveal, Unrated, StrictGrace."},
    {"SET RATED", "NoReveal, StrictGrace."},
    {"SET STRICT WAIT; LATE COUNT; MAX ABSENCE 3", "StrictWait, LateCount, Max Absence: 3."},
    {"SET MANUAL START, MANUAL PROCESS, RESUME", "ManualStart. ManualProcess. Players may resume"},
    {"SET AUTO START, AUTO PROCESS", "Absence: 3. Players may resume"},
    {"SET UNMODERATED", "Unmoderated"},
    {"SET MODERATED\nSET ACCESS DIFFERENT-SITE, LEVEL amateur, DEDICATION -20",
     "Different-site, Level: Amateur, Moderated, Dedication: -20."},
    {"SET ACCESS same site", "Same-site"},
    {"SET ONTIMERAT .85 RESRAT 0.1", "at least 0.850. CD ratio at most 0.100."},
    {"SET RESRAT none, APPROVAL", "0.850. New players need"},
    {"SET PRFBOTH", "List or Random"},
    {"SET PRFRAND", "Assignments: Random"},
    {"SET PRFLIST", "List Only"},
    {"SET ANY CENTRE", "AnyCentres"},
    {"SET HOME CENTERS, CENTERS 20", "Winning Centers: 20."},
    {"SET VARIANT minorpower gunboat\nSET MINOR VICTORY 5", "Minor Victory: 5"},
    {"SET MINOR VICTORY OFF, CENTERS 9, END YEAR 1910", "Centers: 9. Last Year: 1910."},
    {"SET NO END YEAR, CENTERS 10", "Centers: 10. The following"},
    {"SET VARIANT Standard\nSET NOT VARIANT GUNBOAT", "Variant: Standard."},
    {"SET NO WHITE", "Press: Grey,"},
    {"SET NO GRAY", "Press: White,"},
    {"SET NONE", "Press: None."},
    {"SET WHITE/GREY, PARTIAL MAY BE FAKED", "White/Grey, Partial Allowed, Partial may be Faked."},
    {"SET GREY/WHITE, PARTIAL FAKES BROADCAST",
     "Grey/White, Partial Allowed, Partial Fakes Broadcast."},
    {"SET PARTIAL FAKES BROADCAST BY DEFAULT", "by Default."},
    {"SET NO PARTIAL, NO FAKE, OBSERVER WHITE", "No Partial, No Fake. Observers: white"},
    {"SET NO MINOR PRESS, NO LATE PRESS, NO GRACE PRESS",
     "adjustments. No press from late players. No press while anyone is late."},
    {"SET MUST ORDER, POSTAL PRESS, WATCH ALL PRESS",
     "orders on file. Postal press allowed. Observers may read all press."},
    {"SET MOVE clock 18:00 min 0 next=47.5, grace 24 delay .25 days --TWTf-",
     "Move clock 1080 min 0.00 next 47.50 grace 24.00 delay 0.25 days --TWTf-"},
    {"SET RETREAT clock 0 days \u2014TWTF-",
     "Retreat clock 0 min 0.00 next 23.00 grace 71.00 delay "
     "0.50 days --TWTF-"},
    {"SET BUILD CLOCK -1 NEXT 6", "Adjust clock -1 min 0.00 next 6.00"},
    {"SET SPEED live", "Move clock -1 min 0.00 next 0.25"},
    {"SET SPEED DAILY", "Retreat clock -1 min 0.00 next 12.00"},
    {"SET SPEED weekly", "Move clock 1410 min 24.00 next 167.00"},
    {"SET GAME TIMEZONE new york", "Time Zone: America/New_York."},
    {"SET COMMENT Beginners welcome, all ages", "Beginners welcome, all ages In short"},
    {"SET COMMENT\nSET COMMENT BEGIN\nTERMINATE\nis rare.\nENDPRESS",
     "TERMINATE is rare. In short"},
};

static const char *const refused[][2] = {
    {"SET MOVE next -1", "hours from 0 to 8784"},
    {"SET MOVE next 1e9", "hours from 0"},
    {"SET MOVE next 5 clock 1440", "0 to 1439"},
    {"SET MOVE next 5 grace", "in pairs"},
    {"SET MOVE pace 5", "in pairs"},
    {"SET RETREAT days MTWTFSS", "from Sunday"},
    {"SET ADJUST days -------", "allow no deadline"},
    {"SET MOVE clock 540 days smtwtfs", "allow no deadline"},
    {"SET SPEED brisk", "LIVE, DAILY"},
    {"SET GAME TIMEZONE Mars", "Europe/Paris"},
    {"SET MAX ABSENCE 32", "from 0 to 31"},
    {"SET ACCESS some", "ANY, SAME, DIFFERENT"},
    {"SET LEVEL wizard", "NOVICE"},
    {"SET DEDICATION lots", "whole number"},
    {"SET ONTIMERAT 1.5", "from 0 to 1"},
    {"SET RESRAT -1", "from 0 to 1"},
    {"SET ALLOW PLAYER a@b.example bob", "not a mail address"},
    {"SET DENY PLAYER -a@b.example", "not on that list"},
    {"SET OBSERVER GREY", "ANY, WHITE, NONE"},
    {"SET VARIANT atlantis", "youngstown"},
    {"SET VARIANT pennies", "PLAY PENNIES"},
    {"SET CENTERS 35", "from 1 to 34"},
    {"SET MINOR VICTORY 5", "no minor victories"},
    {"SET NMR forever", "left over"},
};

static void test_settings_are_shown(gconstpointer forming)
{
    g_autoptr(TestJudge) judge = test_judge_copy(forming);
    for (size_t i = 0; i < G_N_ELEMENTS(shown); i++) {
        g_autofree char *body = g_strconcat(shown[i][0], "\nLIST alpha", NULL);
        const char *reply = test_master(judge, body);
        assert_lacks(reply, "[Error Flag]");
        assert_says(reply, shown[i][1]);
    }
    test_run(judge, "check");
}

static void test_bad_values_change_nothing(gconstpointer forming)
{
    g_autoptr(TestJudge) judge = test_judge_copy(forming);
    const char *before = test_mail(judge, STRANGER, "LIST alpha\nHISTORY alpha");
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        const char *reply = test_master(judge, refused[i][0]);
        assert_has(reply, "[Error Flag]");
        assert_says(reply, refused[i][1]);
    }
    g_assert_cmpstr(test_mail(judge, STRANGER, "LIST alpha\nHISTORY alpha"), ==, before);
}

static void test_some_are_only_for_a_forming_game(gconstpointer forming)
{
    static const char *const early[] = {"SET VARIANT chaos", "SET GUNBOAT", "SET ANY CENTER",
                                        "SET MANUAL START",  "SET PRFRAND", "SET NO MINOR PRESS"};
    g_autoptr(TestJudge) judge = test_judge_copy(forming);
    test_master(judge, "FORCE BEGIN");
    for (size_t i = 0; i < G_N_ELEMENTS(early); i++)
        assert_says(test_master(judge, early[i]), "only before the game starts");
}

static void test_changes_are_announced_without_addresses(gconstpointer forming)
{
    g_autoptr(TestJudge) judge = test_judge_copy(forming);
    test_mail(judge, FRANCE, "SIGNON ?alpha secret");
    test_master(judge, "SET GUNBOAT\nSET DENY PLAYER " ITALY "\nSET SEAT F " FRANCE);
    test_find(judge, FRANCE, "Parameter Change");
    const char *history = test_mail(judge, STRANGER, "HISTORY alpha");
    assert_says(history, "SET GUNBOAT SET DENY PLAYER ... SET SEAT ...");
    assert_lacks(history, ITALY);
}

static bool admits(TestJudge *judge, const char *address, const char *level)
{
    g_autofree char *body = g_strdup_printf(
        "REGISTER\nName: N\nSite: Oslo\nLevel: %s\nEND\nSIGNON ?alpha secret", level);
    return !strstr(test_mail(judge, address, body), "[Error Flag]");
}

static void test_limits_keep_people_out(gconstpointer forming)
{
    g_autoptr(TestJudge) judge = test_judge_copy(forming);
    test_master(judge, "SET LEVEL ADVANCED\nSET ALLOW PLAYER " FRANCE ", " ITALY
                       "\nSET DENY PLAYER " ITALY);
    g_assert_false(admits(judge, TURKEY, "Expert"));
    g_assert_false(admits(judge, ITALY, "Expert"));
    g_assert_false(admits(judge, FRANCE, "Novice"));
    g_assert_true(admits(judge, FRANCE, "Intermediate"));
    test_master(judge, "SET DENY PLAYER -" ITALY "\nSET ACCESS DIFFERENT");
    g_assert_false(admits(judge, ITALY, "Expert"));
    test_master(judge, "SET ACCESS SAME, DEDICATION 1");
    g_assert_false(admits(judge, ITALY, "Expert"));
    test_master(judge, "SET DEDICATION 0");
    g_assert_true(admits(judge, ITALY, "Expert"));
}

static void test_left_out_is_no_error(gconstpointer forming)
{
    static const char *const lines[] = {
        "SET NO DICE", "SET FORTRESS", "SET NORMAL DISBAND", "SET PLAYERS 5",
        "SET NOPROXY", "SETUP",        "SET VARIANT wings",  "SET XFLAGS 12",
        "GET WHOIS",   "NOCONTROL",    "FIXID hunter2",      "SET ALLOW MASTER a@b.example"};
    g_autoptr(TestJudge) judge = test_judge_copy(forming);
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const char *reply = test_master(judge, lines[i]);
        assert_says(reply, "this judge does not have it");
        assert_lacks(reply, "[Error Flag]");
        assert_lacks(reply, "hunter2");
    }
    assert_says(test_master(judge, "SET NO STORMS, NMR\nLIST alpha"), "Flags: NMR");

    const char *answer = test_mail(judge, STRANGER, "CREATE ?beta pw chaos Wings");
    assert_says(answer, "\"wings\" games, but this judge does not");
    assert_says(answer, "[Error Flag]");
    assert_says(test_mail(judge, STRANGER, "CREATE ?beta pw chaos"), "is created");
    assert_says(test_mail(judge, FRANCE, "SIGNON ?beta pw chaos intimate"), "[Error Flag]");
}

static void test_help_is_there(gconstpointer forming)
{
    g_autoptr(TestJudge) judge = test_judge_copy(forming);
    assert_says(test_mail(judge, STRANGER, "GET syntax"), "SET SPEED live/daily/standard/weekly");
    assert_says(test_mail(judge, STRANGER, "HELP rollback"), "WAIT is set for every player");
    assert_says(test_mail(judge, STRANGER, "GET masters"), "FORCE BEGIN");
}

static void test_choices_need_no_space(void)
{
    g_autoptr(TestJudge) judge = test_judge_forming(NULL);
    const char *reply = test_master(judge, "SETACCESSSAMESITE\nSET LEVELEXPERT, OBSERVERNONE\n"
                                           "SET NO VARIANT wings\nLIST");
    assert_lacks(reply, "[Error Flag]");
    assert_says(reply, "Same-site, Level: Expert");
    assert_says(reply, "does not have it");
    assert_has(test_master(judge, "SET LEVELEXPERTLY"), "[Error Flag]");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(TestJudge) forming = test_judge_forming(NULL);
    g_test_add_data_func("/settings/shown", forming, test_settings_are_shown);
    g_test_add_data_func("/settings/refused", forming, test_bad_values_change_nothing);
    g_test_add_data_func("/settings/early", forming, test_some_are_only_for_a_forming_game);
    g_test_add_data_func("/settings/announced", forming,
                         test_changes_are_announced_without_addresses);
    g_test_add_data_func("/settings/limits", forming, test_limits_keep_people_out);
    g_test_add_data_func("/settings/left-out", forming, test_left_out_is_no_error);
    g_test_add_data_func("/settings/help", forming, test_help_is_there);
    g_test_add_func("/settings/choices", test_choices_need_no_space);
    return g_test_run();
}
