/* Seating plans and the arithmetic of ratings. */
#include "judge/club/ghost.h"
#include "judge/club/seating.h"

enum { SIDES = 7 };

/* Checks that everyone has one seat, and notes the round as played. */
static SeatingFaults play_round(Seating *seating, Rng *rng)
{
    g_autofree int *plan = seating_plan(seating, rng);
    g_autofree int *seats = g_new0(int, (size_t)seating->players);
    SeatingFaults faults = seating_faults(seating, plan);
    for (int first = 0; first < seating_boards(seating) * seating->sides; first += seating->sides) {
        int seated = 0;
        for (int seat = first; seat < first + seating->sides; seat++)
            if (plan[seat] != EMPTY_SEAT)
                seated += ++seats[plan[seat]];
        g_assert_cmpint(seated, >=, seating->players / seating_boards(seating));
        seating_note_board(seating, plan + first);
    }
    for (int player = 0; player < seating->players; player++)
        g_assert_cmpint(seats[player], ==, 1);
    return faults;
}

static void test_the_fewest_possible_repeats(void)
{
    for (uint64_t seed = 0; seed < 5; seed++) {
        Rng rng = rng_seeded(seed);
        g_autoptr(Seating) seating = seating_new(21, SIDES);
        play_round(seating, &rng);
        SeatingFaults second = play_round(seating, &rng);
        g_assert_cmpint(second.meetings_again, ==, 15);
        g_assert_cmpint(second.powers_again, ==, 0);
    }
}

static void test_seven_rounds_give_seven_powers(void)
{
    Rng rng = rng_seeded(1);
    g_autoptr(Seating) seating = seating_new(7, SIDES);
    for (int round = 0; round < 7; round++)
        g_assert_cmpint(play_round(seating, &rng).powers_again, ==, 0);
}

static void test_short_boards_share_the_empty_seats(void)
{
    Rng rng = rng_seeded(2);
    for (int players = 1; players < 20; players += 4) {
        g_autoptr(Seating) seating = seating_new(players, SIDES);
        play_round(seating, &rng);
        g_assert_cmpint(play_round(seating, &rng).powers_again, ==, 0);
    }
}

static void test_keeping_apart(void)
{
    Rng rng = rng_seeded(3);
    g_autoptr(Seating) seating = seating_new(14, SIDES);
    for (int pair = 0; pair < 14; pair += 2)
        seating_keep_apart(seating, pair, pair + 1);
    for (int round = 0; round < 3; round++)
        g_assert_cmpint(play_round(seating, &rng).together[0], ==, EMPTY_SEAT);
    seating_keep_apart(seating, 0, 2);
    seating_keep_apart(seating, 1, 2);
    g_assert_cmpint(play_round(seating, &rng).together[0], !=, EMPTY_SEAT);
}

static void test_ghost_rating(void)
{
    Finish finish = {.powers = 7, .centers = {20, 10, 4}, .winners = 7};
    GhostGame game = {&finish, false, TALK_FULL, {200, 100, 100, 100, 100, 100, 100}};
    g_assert_cmpfloat_with_epsilon(ghost_change(&game, 0, 200, false), 3.81, 0.005);
    g_assert_cmpfloat_with_epsilon(ghost_change(&game, 1, 100, false), 9.52, 0.005);
    g_assert_cmpfloat_with_epsilon(ghost_change(&game, 6, 100, false), -5.71, 0.005);
    g_assert_cmpfloat_with_epsilon(ghost_change(&game, 1, 100, true), -5.71, 0.005);
    game.talk = TALK_NONE;
    game.by_squares = true;
    g_assert_cmpfloat_with_epsilon(ghost_change(&game, 0, 200, false),
                                   (400 / 516.0 - 0.4) * 800 / 70, 1e-9);

    Finish duel = {.powers = 2, .centers = {18, 9}, .winners = 1};
    GhostGame even = {&duel, true, TALK_NONE, {100, 100}};
    g_assert_cmpfloat_with_epsilon(ghost_change(&even, 0, 100, false), 16, 1e-9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/seating/fewest-repeats", test_the_fewest_possible_repeats);
    g_test_add_func("/seating/seven-powers", test_seven_rounds_give_seven_powers);
    g_test_add_func("/seating/short-boards", test_short_boards_share_the_empty_seats);
    g_test_add_func("/seating/apart", test_keeping_apart);
    g_test_add_func("/seating/ghost-rating", test_ghost_rating);
    return g_test_run();
}
