#include "judge/base/boards.h"
#include "judge/rulesets/diplomacy/rules.h"
#include "tests/support/program.h"

enum { FRANCE = 2, GERMANY = 3 };

static const Ruleset *const rules = &diplomacy_ruleset;

static Turn *open_with(const char *position, HouseRules house)
{
    g_autofree char *board = boards_text(NULL, "standard", NULL);
    g_autoptr(GError) error = NULL;
    TurnSetup setup = {
        .game = "elm", .number = 7, .board = board, .position = position, .house = house};
    Turn *turn = rules->open(&setup, &error);
    g_assert_no_error(error);
    return turn;
}

static Turn *open_at(const char *position)
{
    return open_with(position, (HouseRules){0});
}

static void give(Turn *turn, int side, const char *orders)
{
    g_auto(GStrv) each = g_strsplit(orders, ";", -1);
    for (char **order = each; *order; order++)
        g_assert_true(rules->take_order(turn, side, *order, NULL));
}

static void assert_on_file(const Turn *turn, int side, const char *wanted)
{
    g_autofree char *orders = rules->orders(turn, side);
    g_assert_cmpstr(orders, ==, wanted);
}

static void assert_confirms(const Turn *turn, int side, const char *part)
{
    g_autoptr(Templates) templates = templates_new(NULL);
    g_autoptr(Page) page = page_new(templates);
    g_autoptr(View) view = view_new(turn, NULL, (Viewpoint){.side = side});
    rules->describe_orders(view, page);
    assert_has(page->text->str, part);
}

static void assert_refuses(Turn *turn, const char *order, const char *part)
{
    g_autoptr(Templates) templates = templates_new(NULL);
    g_autoptr(Page) why = page_new(templates);
    g_assert_false(rules->take_order(turn, FRANCE, order, why));
    assert_has(g_strdelimit(why->text->str, "\n", ' '), part);
}

static void test_last_order_stands(void)
{
    g_autoptr(Turn) turn = open_at(NULL);
    give(turn, FRANCE, "A par - pic;France: Army Paris -> Burgundy.;A mar S A par - gas");
    assert_on_file(turn, FRANCE, "A par - bur\nA mar S A par - gas\n");
    g_assert_false(turn->sides[FRANCE].complete);
    assert_confirms(turn, FRANCE,
                    "Movement orders for Spring of 1901. (elm.007)\n\n"
                    "France: Fleet Brest, No Order Processed.\n"
                    "France: Army Marseilles SUPPORT Army Paris -> Gascony.\n"
                    "France: Army Paris -> Burgundy.\n\n"
                    "Orders are still missing for Fleet Brest.\nCheck your unit in Marseilles.");
    give(turn, FRANCE, "bre h");
    g_assert_true(turn->sides[FRANCE].complete);
    assert_confirms(turn, FRANCE, "Your orders are complete.");
}

static void test_refusals_say_what_would_work(void)
{
    g_autoptr(Turn) turn = open_at(NULL);
    assert_refuses(turn, "A par - burgandy", "Did you mean Burgundy?");
    assert_refuses(turn, "F bre - nth", "It can go to English Channel or Gascony or");
    assert_refuses(turn, "A mun - bur", "belongs to Germany");
    assert_refuses(turn, "A mar - switzerland", "Switzerland is impassable");
    assert_refuses(turn, "build A par", "This phase takes only moves");
    assert_on_file(turn, FRANCE, "");
    g_assert_cmpint(rules->kind_of(turn, 0, "build A par", NULL), ==, TEXT_ORDER);
    g_assert_cmpint(rules->kind_of(turn, 0, "Dear master, thank you", NULL), ==, TEXT_PROSE);
}

static void test_only_the_last_builds_stay(void)
{
    g_autoptr(Turn) turn =
        open_at("position F1901B\nunits France: A spa\ncenters France: par mar bre\n");
    assert_confirms(turn, FRANCE, "You may BUILD in Brest or Marseilles or");
    give(turn, FRANCE, "build A par;build F bre;build A bre;build F mar");
    assert_on_file(turn, FRANCE, "build A bre\nbuild F mar\n");
    g_assert_true(turn->sides[FRANCE].complete);
    assert_confirms(turn, GERMANY, "nothing to order");
}

static void test_a_waive_may_stand_for_an_unusable_build(void)
{
    g_autoptr(Turn) turn =
        open_at("position F1901B\nunits France: A spa\ncenters France: par spa por\n");
    give(turn, FRANCE, "waive;build A par");
    g_autoptr(Turn) next = rules->resolve(turn, NULL);
    g_assert_cmpint(next->sides[FRANCE].units, ==, 2);
}

static void test_a_retreat_phase_remembers_the_attack(void)
{
    g_autoptr(Turn) turn =
        open_at("position S1901M\nunits France: A bur\nunits Germany: A mun, A ruh\n");
    give(turn, GERMANY, "mun - bur;ruh s mun - bur");
    g_autoptr(Turn) next = rules->resolve(turn, NULL);
    assert_on_file(turn, FRANCE, "A bur H\n");
    g_autofree char *position = rules->position(next);
    g_autoptr(Turn) again = open_at(position);
    g_assert_cmpstr(again->phase, ==, "S1901R");
    g_assert_true(again->sides[FRANCE].owes && !again->sides[GERMANY].owes);
    assert_refuses(again, "A bur - mun", "The attack came from Munich");
    assert_confirms(again, FRANCE, "Army Burgundy may retreat to Belgium or Gascony or");
}

static void test_damaged_orders_change_nothing(void)
{
    g_autoptr(Turn) turn = open_at(NULL);
    g_assert_true(rules->restore_orders(turn, FRANCE, "A par - bur\n", NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(rules->restore_orders(turn, FRANCE, "A mar H\nA par - mos\n", &error));
    assert_has(error->message, "A par - mos");
    assert_on_file(turn, FRANCE, "A par - bur\n");
}

static void test_house_rules(void)
{
    g_autoptr(Turn) turn = open_with("position F1901M\nunits France: A bel\n"
                                     "centers France: par mar bre spa\n",
                                     (HouseRules){.centers_to_win = 5});
    g_autoptr(Turn) next = rules->resolve(turn, NULL);
    g_assert_true(next->over);
    g_assert_cmpuint(next->winners, ==, SIDE_BIT(FRANCE));

    g_autoptr(Turn) winter = open_with("position F1901B\ncenters France: spa\n",
                                       (HouseRules){.builds = BUILDS_ANYWHERE});
    give(winter, FRANCE, "build F spa/sc");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/diplomacy-rules/last-order", test_last_order_stands);
    g_test_add_func("/diplomacy-rules/refusals", test_refusals_say_what_would_work);
    g_test_add_func("/diplomacy-rules/last-builds", test_only_the_last_builds_stay);
    g_test_add_func("/diplomacy-rules/unusable", test_a_waive_may_stand_for_an_unusable_build);
    g_test_add_func("/diplomacy-rules/retreat", test_a_retreat_phase_remembers_the_attack);
    g_test_add_func("/diplomacy-rules/damaged", test_damaged_orders_change_nothing);
    g_test_add_func("/diplomacy-rules/house", test_house_rules);
    return g_test_run();
}
