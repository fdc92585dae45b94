/* Every player's orders are legal and complete, and the diplomat's have a purpose. */
#include "adjudicator/diplomacy/adjustment.h"
#include "adjudicator/diplomacy/order_text.h"
#include "adjudicator/diplomat/force.h"
#include "adjudicator/diplomat/legal.h"
#include "adjudicator/diplomat/match.h"
#include "judge/base/boards.h"
#include "tests/support/diplomats.h"
#include "tests/support/program.h"

static size_t orders_owed(const DipPosition *position, DipPower power)
{
    if (position->phase.kind == DIP_ADJUSTMENT) {
        DipAdjustment due = dip_adjustment(position, power);
        return (size_t)due.builds + (size_t)due.removals;
    }
    size_t count = 0;
    for (int at = 0; at < position->variant->province_count; at++) {
        const DipCell *cell = &position->cells[at];
        DipUnit unit = position->phase.kind == DIP_RETREAT ? cell->dislodged : cell->unit;
        count += unit.type && unit.power == power && !dip_is_frozen(position, (DipProvince)at);
    }
    return count;
}

static void assert_sound(const DipStep *step)
{
    if (step->ignored->len)
        g_error("illegal: %s", g_array_index(step->ignored, DipIgnored, 0).text);
    size_t owed = 0;
    for (int power = 0; power < step->position.variant->power_count; power++)
        owed += orders_owed(&step->position, (DipPower)power);
    g_assert_cmpuint(step->orders->len, ==, owed);
    for (guint i = 0; i < step->outcomes->len; i++) {
        const DipOutcome *outcome = &g_array_index(step->outcomes, DipOutcome, i);
        g_assert_true(outcome->result != DIP_NO_CONVOY);
        if (outcome->result == DIP_VOID)
            g_assert_cmpint(outcome->order.target.power, !=, outcome->order.unit.power);
    }
}

static DipRecord *play_game(const char *board, const DipPlayerKind *kinds, int kind_count,
                            int years)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, board, NULL);
    DipMatch match = {.last_year = variant->start.year + years - 1, .allot = small_effort};
    for (int power = 0; power < variant->power_count; power++)
        match.players[power] = dip_player_new(kinds[power % kind_count], (DipPower)power);
    DipRecord *record = dip_record_new(NULL, variant, NULL);
    Rng rng = rng_seeded(1);
    dip_match_play(&match, record, &rng);
    for (int power = 0; power < variant->power_count; power++)
        dip_player_free(match.players[power]);
    return record;
}

static void test_orders_are_legal_on_every_board(void)
{
    const DipPlayerKind kinds[] = {DIP_PLAYER_RANDOM, DIP_PLAYER_DIPLOMAT, DIP_PLAYER_GREEDY,
                                   DIP_PLAYER_MIMIC};
    g_auto(GStrv) names = boards_names(NULL);
    for (char **name = names; *name; name++) {
        g_autoptr(DipRecord) record = play_game(*name, kinds, G_N_ELEMENTS(kinds), 5);
        g_assert_cmpuint(record->steps->len, >, 2);
        for (size_t i = 0; i + 1 < record->steps->len; i++)
            assert_sound(dip_record_step(record, i));
    }
}

static void test_random_never_sends_two_units_to_one_place(void)
{
    g_autoptr(DipRecord) record =
        play_game("standard", (DipPlayerKind[]){DIP_PLAYER_RANDOM}, 1, 10);
    for (size_t s = 0; s + 1 < record->steps->len; s++) {
        const DipStep *step = dip_record_step(record, s);
        DipPowerSet bound[DIP_MAX_PROVINCES] = {0};
        for (guint i = 0; step->position.phase.kind == DIP_MOVEMENT && i < step->orders->len; i++) {
            const DipOrder *order = dip_orders_at(step->orders, i);
            DipProvince to = order_destination(record->variant, order);
            g_assert_false(bound[to] & DIP_POWER_BIT(order->unit.power));
            bound[to] |= DIP_POWER_BIT(order->unit.power);
        }
    }
}

typedef struct {
    const char *name, *power, *record, *wanted[2];
} Tactic;

static const Tactic TACTICS[] = {
    {"supports-an-attack",
     "Germany",
     "position F1903M\nunits Germany: A ruh, A hol\nunits France: A bel\n"
     "centers Germany: hol kie mun\ncenters France: bel",
     {"S A ruh - bel", "S A hol - bel"}},
    {"ferries-an-army-off-an-island",
     "England",
     "position S1903M\nunits England: A wal, F eng\nunits Russia: A mos\n"
     "centers England: lon lvp\ncenters Russia: mos",
     {"F eng C A wal - "}},
    {"covers-a-center",
     "Russia",
     "position F1903M\nunits Russia: A lvn\nunits Germany: A sil\n"
     "centers Russia: mos stp war\ncenters Germany: ber mun",
     {"A lvn - war"}},
    {"stays-in-a-center-until-winter",
     "Austria",
     "position F1902M\nunits Austria: F por\nunits England: A lvp\n"
     "centers Austria: bud spa tri vie\ncenters England: lvp",
     {"F por H"}},
    {"retreats-into-a-center",
     "France",
     "position F1903M\nunits France: A ruh\nunits Germany: A mun, A kie\ncenters France: bel\n"
     "centers Germany: kie mun\norders F1903M\nGermany: A mun - ruh\nGermany: A kie S A mun - ruh",
     {"A ruh - hol"}},
    {"builds-where-it-can-get-out",
     "England",
     "position F1903B\nunits England: A cly, A yor\nunits Russia: A mos\n"
     "centers England: edi lon lvp\ncenters Russia: mos",
     {"build F "}},
};

static void test_tactic(const void *data)
{
    const Tactic *tactic = data;
    g_autoptr(DipRecord) record = standard_record(tactic->record);
    for (uint64_t seed = 0; seed < 5; seed++) {
        g_autoptr(DipPlayer) player =
            dip_player_new(DIP_PLAYER_DIPLOMAT, dip_find_power(record->variant, tactic->power));
        g_autofree char *orders = orders_of(player, record, seed);
        if (!tactic->wanted[1] || !strstr(orders, tactic->wanted[1]))
            assert_has(orders, tactic->wanted[0]);
    }
}

static bool stop_at_once(void *calls)
{
    return ++*(int *)calls;
}

static void test_stops_when_told(void)
{
    g_autoptr(DipRecord) record = standard_record("orders S1901M");
    g_autoptr(DipPlayer) player = dip_player_new(DIP_PLAYER_DIPLOMAT, 0);
    int calls = 0;
    DipEffort effort = {.work = 1000 * 1000 * 1000, .should_stop = stop_at_once, .data = &calls};
    DipOrder orders[DIP_MAX_PROVINCES];
    Rng rng = rng_seeded(1);
    g_assert_cmpuint(dip_player_orders(player, record, &effort, &rng, orders), ==, 3);
    g_assert_cmpint(calls, <, 10);
    for (int i = 0; i < 3; i++)
        g_assert_true(dip_order_check(&dip_record_last(record)->position, &orders[i], NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/players/legal", test_orders_are_legal_on_every_board);
    g_test_add_func("/players/random", test_random_never_sends_two_units_to_one_place);
    g_test_add_func("/players/stop", test_stops_when_told);
    for (size_t i = 0; i < G_N_ELEMENTS(TACTICS); i++) {
        g_autofree char *path = g_strconcat("/players/", TACTICS[i].name, NULL);
        g_test_add_data_func(path, &TACTICS[i], test_tactic);
    }
    return g_test_run();
}
