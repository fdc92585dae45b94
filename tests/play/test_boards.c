/* Every built-in board is played by mail, and its special rules reach the players. */
#include "judge/base/boards.h"
#include "tests/support/judge.h"

/* `block` is a record's "orders PHASE" line and the "Power: order" lines below it. */
static void play_phase(TestJudge *judge, const char *block)
{
    g_auto(GStrv) lines = g_strsplit(block, "\n", -1);
    g_autoptr(GString) mail = g_string_new(NULL);
    for (int i = 1; lines[i]; i++) {
        size_t name_length = strcspn(lines[i], ":");
        if (strncmp(lines[i], lines[i - 1], name_length + 1) != 0)
            g_string_append_printf(mail, "BECOME %.*s\n", (int)name_length, lines[i]);
        g_string_append_printf(mail, "%s\n", lines[i] + name_length + 1);
    }
    g_string_append_printf(mail, "BECOME MASTER\nPROCESS %s", lines[0] + strlen("orders "));
    assert_lacks(test_master(judge, mail->str), "[Error Flag]");
}

static void play_to_the_end(TestJudge *judge, const char *record)
{
    g_autoptr(GRegex) phase = g_regex_new("^orders .*(\n\\S+: .*)*", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_regex_match(phase, record, 0, &match);
    while (!g_str_equal(test_status(judge, "state"), "over")) {
        g_assert_true(g_match_info_matches(match));
        g_autofree char *block = g_match_info_fetch(match, 0);
        play_phase(judge, block);
        g_match_info_next(match, NULL);
    }
}

static char *last_position_of(const char *record)
{
    const char *start = g_strrstr(record, "\nposition ");
    g_assert_nonnull(start);
    const char *result = strstr(start, "\nresult ");
    g_assert_nonnull(result);
    return g_strndup(start, (size_t)(result - start));
}

static void test_a_game_ends_as_in_the_arena(gconstpointer name)
{
    g_autoptr(DipVariant) board = boards_load(NULL, name, NULL);
    int last_year = board->start.year + 1;
    g_autofree char *settings =
        g_strdup_printf("SET VARIANT %s\nSET END YEAR %d\nFORCE BEGIN", board->name, last_year);
    g_autoptr(TestJudge) judge = test_judge_forming(settings);
    g_autofree char *arena = g_strdup_printf(
        "arena greedy --variant %s --until %d --games 1 --seed 1", board->name, last_year);
    const char *record = test_run(judge, arena);
    play_to_the_end(judge, record);
    g_autofree char *reached = last_position_of(test_run(judge, "export alpha"));
    g_autofree char *last_fall = g_strdup_printf("\norders F%04dM\n", last_year);
    assert_has(strstr(record, last_fall), reached);
    test_run(judge, "check");
}

static TestJudge *judge_from(const char *record)
{
    TestJudge *judge = test_judge_new(NULL);
    g_autofree char *path = scratch_write(judge->home, "record", record);
    g_autofree char *line = g_strdup_printf("import game alpha '%s' --master " MASTER, path);
    test_run(judge, line);
    g_autofree char *reset = test_reset_line(test_find(judge, MASTER, "Game Moved"), "chief");
    test_mail(judge, MASTER, reset);
    test_master(judge, "SET TEXT");
    return judge;
}

static void test_ice_takes_no_orders_and_owes_none(void)
{
    g_autoptr(TestJudge) judge =
        judge_from("variant loeb9\nposition F1901M\nunits Russia: F arc, F bar\n");
    const char *refused = test_player(judge, RUSSIA, "F arc - nao\nF bar - arc");
    g_assert_cmpint(count_of(refused, "Ice closes the Arctic Ocean"), ==, 2);
    assert_says(test_player(judge, RUSSIA, "F bar - nwg"), "Your orders are complete.");
}

static void test_a_weak_crossing_needs_support(void)
{
    g_autoptr(TestJudge) alone =
        judge_from("variant loeb9\nposition S1901M\nunits Italy: A nap, F ion\n");
    test_player(alone, ITALY, "A nap - sic");
    g_autoptr(TestJudge) supported = test_judge_copy(alone);
    test_player(supported, ITALY, "F ion S A nap - sic");
    assert_has(test_master(alone, "PROCESS"), "Italy: Army Naples -> Sicily. (*bounce*)\n");
    assert_has(test_master(supported, "PROCESS"), "Italy: Army Naples -> Sicily.\n");
}

static void test_a_fleet_in_the_baleares_convoys(void)
{
    g_autoptr(TestJudge) judge =
        judge_from("variant ancient_med\nposition S0001M\nunits Rome: A sag, F bal, F lig\n");
    test_player(judge, RUSSIA, "A sag - mas\nF bal C A sag - mas\nF lig C A sag - mas");
    test_master(judge, "PROCESS");
    assert_has(test_run(judge, "export alpha"), "units Rome: F bal, F lig, A mas\n");
}

static void test_building_abroad_needs_a_home(void)
{
    g_autoptr(TestJudge) judge = judge_from("variant aberration\nposition F1901B\n"
                                            "units Israel: A jer\nunits Eire: A alc\n"
                                            "centers Israel: jer hes\ncenters Eire: den swe\n");
    assert_lacks(test_player(judge, ITALY, "build A hes"), "[Error Flag]");
    assert_has(test_player(judge, ENGLAND, "build A den"), "[Error Flag]");
    const char *results = test_master(judge, "PROCESS");
    assert_says(results, "Israel: Builds an army in Hesse.");
    assert_says(results, "Eire: 1 unusable build waived.");
}

static void test_a_minor_victory_is_announced_once(void)
{
    g_autoptr(TestJudge) judge = judge_from("variant minorpower\nposition F1903M\n"
                                            "units Holland: A ruh\n"
                                            "centers Holland: hol bel kie ber den\n");
    test_master(judge, "BECOME Holland\nA ruh - mun");
    g_autoptr(TestJudge) without = test_judge_copy(judge);
    assert_lacks(test_master(without, "SET MINOR VICTORY OFF\nPROCESS"), "victory goes to");

    assert_has(test_master(judge, "PROCESS"), "A minor victory goes to Holland.");
    assert_lacks(test_master(judge, "PROCESS\nPROCESS\nPROCESS"), "victory goes to");
    g_assert_cmpstr(test_status(judge, "phase"), ==, "F1904B");
    assert_says(test_mail(judge, STRANGER, "SUMMARY alpha"), "minor victory");
}

static void test_a_duel_against_the_computer(void)
{
    g_autoptr(TestJudge) judge = test_judge_new(NULL);
    const char *start = test_mail(judge, FRANCE, "PLAY DIPLOMACY france_austria France");
    assert_says(start, "You are France");
    assert_has(start, "Vienna");
    assert_lacks(start, "Germany");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_auto(GStrv) boards = boards_names(NULL);
    for (char **name = boards; *name; name++) {
        g_autofree char *title = g_strconcat("/boards/whole-game/", *name, NULL);
        g_test_add_data_func(title, *name, test_a_game_ends_as_in_the_arena);
    }
    g_test_add_func("/boards/ice", test_ice_takes_no_orders_and_owes_none);
    g_test_add_func("/boards/weak-crossing", test_a_weak_crossing_needs_support);
    g_test_add_func("/boards/convoying-land", test_a_fleet_in_the_baleares_convoys);
    g_test_add_func("/boards/building-abroad", test_building_abroad_needs_a_home);
    g_test_add_func("/boards/minor-victory", test_a_minor_victory_is_announced_once);
    g_test_add_func("/boards/duel", test_a_duel_against_the_computer);
    return g_test_run();
}
