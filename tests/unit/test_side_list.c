#include "judge/rulesets/side_list.h"
#include "tests/support/program.h"
#include "tests/support/sides.h"

static void test_lists(void)
{
    static const char *const cases[][2] = {
        {"gf", "FG"},          {" G, E,R ", "EGR"},       {"france,GERMANY", "FG"},
        {"Italy and T", "IT"}, {"French, Turkish", "FT"}, {"FF", "F"},
    };
    Turn turn = standard_sides();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SideList letters;
        g_assert_true(side_list_read(&turn, cases[i][0], SIDE_LIST_POWERS, &letters));
        g_autofree char *written = initials_of(&turn, letters.sides);
        g_assert_cmpstr(written, ==, cases[i][1]);
    }
}

static void test_master_and_observers(void)
{
    Turn turn = standard_sides();
    SideList letters;
    g_assert_true(side_list_read(&turn, "Master", SIDE_LIST_MASTER, &letters));
    g_assert_true(letters.master && !letters.sides);
    g_assert_true(side_list_read(&turn, "Fom", SIDE_LIST_MASTER | SIDE_LIST_OBSERVERS, &letters));
    g_assert_true(letters.master && letters.observers && letters.sides == standard_set("F"));
    g_assert_false(side_list_read(&turn, "FO", SIDE_LIST_MASTER, &letters));
}

static void test_names_of_several_words(void)
{
    Turn turn = standard_sides();
    turn.sides[0].name = "Austria-Hungary";
    turn.sides[1].name = "France Libre";
    SideList letters;
    g_assert_true(
        side_list_read(&turn, "austria hungary, France libre", SIDE_LIST_POWERS, &letters));
    g_assert_cmpuint(letters.sides, ==, standard_set("AE"));
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"Ger", "Germany for that power, or G,E,R"},
        {"FX", "'FX' is not"},
        {"Master", "'Master' is not"},
        {"Frånce", "F France"},
        {" , ", "Name a power"},
        {"FG", "more than one"},
    };
    Turn turn = standard_sides();
    g_autoptr(Templates) templates = templates_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SideList letters;
        g_assert_cmpint(side_list_read_one(&turn, cases[i][0], &letters), ==, NO_SIDE);
        g_autoptr(Page) page = page_new(templates);
        side_list_explain(&turn, &letters, page);
        assert_has(g_strdelimit(page->text->str, "\n", ' '), cases[i][1]);
    }
}

static void test_every_set_reads_back(void)
{
    Turn turn = standard_sides();
    g_autoptr(Templates) templates = templates_new(NULL);
    for (SideSet set = 1; set < SIDE_BIT(turn.side_count); set++) {
        g_autofree char *initials = initials_of(&turn, set);
        g_autofree char *names = names_of(&turn, set, templates);
        SideList letters;
        g_assert_true(side_list_read(&turn, initials, SIDE_LIST_ONCE, &letters) &&
                      letters.sides == set);
        g_assert_true(side_list_read(&turn, names, SIDE_LIST_ONCE, &letters) &&
                      letters.sides == set);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/letters/lists", test_lists);
    g_test_add_func("/letters/roles", test_master_and_observers);
    g_test_add_func("/letters/long-names", test_names_of_several_words);
    g_test_add_func("/letters/refusals", test_refusals);
    g_test_add_func("/letters/round-trip", test_every_set_reads_back);
    return g_test_run();
}
