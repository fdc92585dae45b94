/* Stalemate lines, and other things that a diplomat must not give away. */
#include "adjudicator/diplomacy/movement.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomat/line.h"
#include "adjudicator/diplomat/mind.h"
#include "adjudicator/diplomat/player.h"
#include "tests/support/diplomats.h"
#include "tests/support/program.h"

/* Turkey has 17 centers, and the north can keep it from the rest. */
#define SOUTHERN_LEADER                                                                            \
    "position F1914M\n"                                                                            \
    "units Turkey: F naf, F wes, F lyo, A pie, A tyr, A boh, A gal, A war, A mos\n"                \
    "centers Turkey: ank con smy bul rum ser gre bud vie tri ven rom nap tun sev mos war\n"

static const char ONE_DEFENDER[] = SOUTHERN_LEADER
    "units France: F mao, F spa/sc, F por, A mar, A gas, A bur, A mun, A ruh, A sil, A ber, A pru, "
    "A lvn, A stp, F bal, F bot, F eng, A fin\n"
    "centers France: edi lvp lon bre par mar spa por bel hol den swe nwy stp kie ber mun";

static const char THREE_DEFENDERS[] = SOUTHERN_LEADER
    "units France: F spa/sc, F por, A mar, A gas, A bur\ncenters France: bre par mar spa por\n"
    "units England: F mao, F eng, A stp, F bot, A fin, A lvn\n"
    "centers England: edi lvp lon nwy stp swe\n"
    "units Germany: A mun, A ruh, A sil, A ber, A pru, F bal\n"
    "centers Germany: bel hol den kie ber mun";

static DipPower power_named(const DipRecord *record, const char *name)
{
    return dip_find_power(record->variant, name);
}

/* Tries the defenders' orders against a long run of the leader's ideas. */
static void assert_holds(const DipPosition *position, DipPower leader, DipOrder *orders,
                         size_t count)
{
    Planner planner;
    planner_init(&planner, position, leader);
    Rng rng = rng_seeded(1);
    plan_stand_fast(&planner, orders + count, &rng);
    for (int attack = 0; attack < 2000; attack++) {
        plan_vary(&planner, orders + count, &rng);
        DipPosition after;
        dip_resolve_movement(position, orders, count + (size_t)planner.force.count, &after, NULL);
        for (int at = 0; at < position->variant->province_count; at++) {
            const DipCell *cell = &after.cells[at];
            if (cell->unit.type && cell->unit.power == leader && cell->owner != DIP_NONE)
                g_assert_cmpint(cell->owner, ==, leader);
        }
    }
    planner_clear(&planner);
}

static void test_holds(const void *text)
{
    g_autoptr(DipRecord) record = standard_record(text);
    DipPower turkey = power_named(record, "Turkey");
    for (uint64_t seed = 0; seed < 3; seed++) {
        DipOrder orders[2 * DIP_MAX_PROVINCES];
        size_t count = 0;
        Rng rng = rng_seeded(seed);
        for (DipPower power = 0; power < turkey; power++) {
            g_autoptr(DipPlayer) player = dip_player_new(DIP_PLAYER_DIPLOMAT, power);
            count +=
                dip_player_orders(player, record, &(DipEffort){.work = 300}, &rng, orders + count);
        }
        assert_holds(&dip_record_last(record)->position, turkey, orders, count);
    }
}

/* With a few units out of place, a line that still claims to be sound must be. */
static void test_a_sound_line_is_never_broken(void)
{
    g_autoptr(DipRecord) record = standard_record(THREE_DEFENDERS);
    Rng rng = rng_seeded(1);
    int sound = 0;
    for (int trial = 0; trial < 30; trial++) {
        DipPosition position = dip_record_last(record)->position;
        for (int moved = 0; moved < 12; moved++) {
            DipCell *cell = &position.cells[rng_below(&rng, record->variant->province_count)];
            DipUnit unit = cell->unit;
            if (!unit.type)
                continue;
            DipSpots moves = dip_moves(record->variant, unit);
            unit.spot = moves.spots[rng_below(&rng, moves.count)];
            if (position.cells[unit_province(&position, unit)].unit.type)
                continue;
            cell->unit = (DipUnit){0};
            dip_position_put(&position, unit);
        }
        g_autofree Line *line = g_new(Line, 1);
        line_find(line, &position, power_named(record, "France"));
        if (line->sound)
            assert_holds(&position, line->leader, line->posts, (size_t)line->count);
        sound += line->sound;
    }
    g_assert_cmpint(sound, >=, 5);
}

/* The units that the leader leaves idle will be needed when it returns. */
static void test_the_line_waits_for_a_leader_who_draws_back(void)
{
    g_autofree char *text =
        g_strconcat(THREE_DEFENDERS,
                    "\norders F1914M\nTurkey: F naf - tun\nTurkey: F wes - tys\nTurkey: F lyo - tus"
                    "\nTurkey: A boh - vie\norders F1914B\n",
                    NULL);
    g_autoptr(DipRecord) record = standard_record(text);
    g_auto(GStrv) rear = g_strsplit("bre par pic bel hol kie den nth iri wal lon", " ", -1);
    for (uint64_t seed = 0; seed < 3; seed++)
        for (DipPower power = 0; power < power_named(record, "Turkey"); power++) {
            g_autoptr(DipPlayer) player = dip_player_new(DIP_PLAYER_DIPLOMAT, power);
            g_autofree char *orders = orders_of(player, record, seed);
            for (char **province = rear; *province; province++) {
                g_autofree char *move = g_strconcat("- ", *province, NULL);
                assert_lacks(orders, move);
            }
        }
}

static void test_supports_a_foreigner_to_stop_a_solo(void)
{
    g_autoptr(DipRecord) record = standard_record(
        "position F1914M\nunits Turkey: A tyr, A boh\nunits Germany: A mun\nunits France: A bur\n"
        "centers Turkey: ank con smy bul rum ser gre bud vie tri ven rom nap tun sev mos war\n"
        "centers Germany: mun\ncenters France: par mar");
    for (uint64_t seed = 0; seed < 5; seed++) {
        g_autoptr(DipPlayer) france =
            dip_player_new(DIP_PLAYER_DIPLOMAT, power_named(record, "France"));
        g_autofree char *orders = orders_of(france, record, seed);
        assert_has(orders, "A bur S A mun");
    }
}

static void test_gives_up_a_move_that_keeps_failing(void)
{
    g_autoptr(GString) text =
        g_string_new("position S1903M\nunits Italy: A ven, F apu\nunits Austria: A tri, A vie\n"
                     "centers Italy: ven rom\ncenters Austria: tri vie\n");
    const char *const phases[] = {"S1903M", "F1903M", "S1904M"};
    for (size_t i = 0; i < G_N_ELEMENTS(phases); i++)
        g_string_append_printf(text, "orders %s\nItaly: A ven - tri\nAustria: A vie S A tri\n",
                               phases[i]);
    g_autoptr(DipRecord) record = standard_record(text->str);
    for (uint64_t seed = 0; seed < 5; seed++) {
        g_autoptr(DipPlayer) italy =
            dip_player_new(DIP_PLAYER_DIPLOMAT, power_named(record, "Italy"));
        g_autofree char *orders = orders_of(italy, record, seed);
        assert_lacks(orders, "A ven - tri");
    }
}

/* What Germany thinks it would lose by one promise. */
static double cost_of_favor(const char *text, const char *order)
{
    g_autoptr(DipRecord) record = standard_record(text);
    const DipPosition *position = &dip_record_last(record)->position;
    g_autoptr(DipPlayer) player =
        dip_player_new(DIP_PLAYER_DIPLOMAT, power_named(record, "Germany"));
    Rng rng = rng_seeded(1);
    mind_catch_up(player, record, &rng);
    g_auto(Situation) situation = mind_situation(player, position);
    Vows vows = {.any = true, .order_count = 1};
    g_assert_true(dip_order_read(position, player->power, order, &vows.orders[0], NULL));
    DipEffort effort = {.work = 1000};
    g_autoptr(Search) search = search_new(&situation, &effort, &rng);
    DipOrder unbound[DIP_MAX_PROVINCES], bound[DIP_MAX_PROVINCES];
    search_plan(search, 0.5, unbound);
    return -search_alternative(search, 0.5, &vows, unbound, bound);
}

static void test_a_favor_that_opens_a_home_center_is_dear(void)
{
    const char *text = "position F1903M\nunits Germany: A ruh\nunits France: A bur, A pic\n"
                       "units England: A bel\ncenters Germany: mun kie\ncenters France: par bre\n"
                       "centers England: bel";
    g_assert_cmpfloat(cost_of_favor(text, "A ruh S A pic - bel"), >, 0.9);
    g_assert_cmpfloat(cost_of_favor(text, "A ruh - mun"), <, 0.9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/lines/alone", ONE_DEFENDER, test_holds);
    g_test_add_data_func("/lines/together", THREE_DEFENDERS, test_holds);
    g_test_add_func("/lines/sound", test_a_sound_line_is_never_broken);
    g_test_add_func("/lines/feint", test_the_line_waits_for_a_leader_who_draws_back);
    g_test_add_func("/lines/foreigner", test_supports_a_foreigner_to_stop_a_solo);
    g_test_add_func("/lines/rut", test_gives_up_a_move_that_keeps_failing);
    g_test_add_func("/lines/favor", test_a_favor_that_opens_a_home_center_is_dear);
    return g_test_run();
}
