/* The learned policy, `mimic`, and what a diplomat learns of its opponents. */
#include "adjudicator/diplomat/legal.h"
#include "adjudicator/diplomat/match.h"
#include "adjudicator/diplomat/mind.h"
#include "adjudicator/diplomat/policy.h"
#include "judge/base/boards.h"
#include "tests/support/diplomats.h"
#include "tests/support/program.h"

static DipRecord *play(const char *board, DipPlayerKind even, DipPlayerKind odd, int years)
{
    g_autoptr(DipVariant) variant = boards_load(NULL, board, NULL);
    DipMatch match = {.last_year = variant->start.year + years - 1, .allot = small_effort};
    for (int power = 0; power < variant->power_count; power++)
        match.players[power] = dip_player_new(power % 2 ? odd : even, (DipPower)power);
    DipRecord *record = dip_record_new(NULL, variant, NULL);
    Rng rng = rng_seeded(1);
    dip_match_play(&match, record, &rng);
    for (int power = 0; power < variant->power_count; power++)
        dip_player_free(match.players[power]);
    return record;
}

static void assert_legal(const Atlas *atlas, const DipRecord *record, size_t step, DipPower power)
{
    const DipPosition *position = &dip_record_step(record, step)->position;
    g_autofree Recollection *past = g_new(Recollection, 1);
    recollection_of(past, record, step);
    Planner planner;
    planner_init(&planner, position, power);
    g_autoptr(Menu) menu =
        menu_new(&planner, atlas, past, dip_learned_weights.policies[STYLE_PEOPLE]);
    for (int i = 0; i < (int)menu->choices->len; i++) {
        DipOrder order = menu_choice(menu, i)->order;
        g_assert_true(dip_order_check(position, &order, NULL));
        g_assert_cmpint(menu_find(menu, menu_choice(menu, i)->unit, &order), ==, i);
    }
    planner_clear(&planner);
}

static void test_every_choice_is_legal_on_every_board(void)
{
    g_auto(GStrv) names = boards_names(NULL);
    for (char **name = names; *name; name++) {
        g_autoptr(DipRecord) record = play(*name, DIP_PLAYER_MIMIC, DIP_PLAYER_RANDOM, 4);
        Atlas *atlas = atlas_new(record->variant);
        for (size_t step = 0; step < record->steps->len; step++)
            for (DipPower power = 0; power < (DipPower)record->variant->power_count; power++)
                if (dip_record_step(record, step)->position.phase.kind == DIP_MOVEMENT &&
                    force_exists(&dip_record_step(record, step)->position, power))
                    assert_legal(atlas, record, step, power);
        atlas_free(atlas);
    }
}

static void test_mimic_outplays_random_on_a_strange_board(void)
{
    g_autoptr(DipRecord) record = play("youngstown", DIP_PLAYER_MIMIC, DIP_PLAYER_RANDOM, 6);
    DipCounts counts;
    dip_position_count(&dip_record_last(record)->position, &counts);
    int sums[2] = {0};
    for (int power = 0; power < record->variant->power_count; power++)
        sums[power % 2] += counts.centers[power];
    g_assert_cmpint(sums[0], >, 2 * sums[1]);
}

static void test_suggest_gives_the_likeliest(void)
{
    g_autoptr(Scratch) home = scratch_new();
    const char *game = "variant standard\n";
    g_autoptr(Run) one =
        run_program(home, NULL, game, "suggest - --power T --player mimic --seed 1");
    g_autoptr(Run) two =
        run_program(home, NULL, game, "suggest - --power T --player mimic --seed 2");
    assert_has(one->out, "A con - bul");
    assert_has(one->out, "F ank - bla");
    g_assert_cmpstr(one->out, ==, two->out);
}

static void test_learns_who_plays_as_people_do(void)
{
    g_autoptr(DipRecord) record = play("standard", DIP_PLAYER_MIMIC, DIP_PLAYER_WARY, 4);
    Atlas *atlas = atlas_new(record->variant);
    Habit habits[DIP_MAX_POWERS] = {0};
    for (size_t i = 0; i + 1 < record->steps->len; i++)
        if (dip_record_step(record, i)->position.phase.kind == DIP_MOVEMENT)
            habits_observe(habits, atlas, &dip_learned_weights, record, i, ~(DipPowerSet)0);
    double shares[2] = {0};
    for (int power = 0; power < 6; power++)
        shares[power % 2] += habit_humanity(&habits[power]) / 3;
    g_assert_cmpfloat(shares[0], >, shares[1] + 0.2);
    atlas_free(atlas);
}

/* In fog units come and go between steps, and orders name units that were never seen. */
static void test_plays_from_a_record_with_holes(void)
{
    const DipPlayerKind kinds[] = {DIP_PLAYER_DIPLOMAT, DIP_PLAYER_MIMIC};
    g_autoptr(DipRecord) record = play("standard", DIP_PLAYER_MIMIC, DIP_PLAYER_GREEDY, 3);
    const DipPosition *now = &dip_record_last(record)->position;
    Rng rng = rng_seeded(1);
    for (size_t step = 0; step < record->steps->len; step++)
        for (DipProvince at = 0; at < (DipProvince)record->variant->province_count; at++)
            if (rng_below(&rng, 2))
                dip_position_hide(&dip_record_step(record, step)->position, at, DIP_IN_FOG);
    for (int trial = 0; trial < 2 * record->variant->power_count; trial++) {
        g_autoptr(DipPlayer) player = dip_player_new(kinds[trial % 2], (DipPower)(trial / 2));
        DipOrder orders[DIP_MAX_PROVINCES];
        size_t count = dip_player_orders(player, record, &(DipEffort){.work = 300}, &rng, orders);
        Force force;
        force_muster(&force, now, player->power);
        g_assert_cmpint((int)count, ==, force.count);
        for (size_t i = 0; i < count; i++)
            g_assert_true(dip_order_check(now, &orders[i], NULL));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/policy/legal", test_every_choice_is_legal_on_every_board);
    g_test_add_func("/policy/strange-board", test_mimic_outplays_random_on_a_strange_board);
    g_test_add_func("/policy/likeliest", test_suggest_gives_the_likeliest);
    g_test_add_func("/policy/habits", test_learns_who_plays_as_people_do);
    g_test_add_func("/policy/fog", test_plays_from_a_record_with_holes);
    return g_test_run();
}
