#include <math.h>

#include "adjudicator/gops/player.h"

static GopsHand random_hand(Rng *rng, int count)
{
    return gops_hand_of(gops_deal(rng).deck, count);
}

static GopsPosition random_position(Rng *rng, int count)
{
    GopsPosition position = {.count = count, .carry = rng_below(rng, 2) * rng_below(rng, 40)};
    position.mine = random_hand(rng, count);
    position.yours = random_hand(rng, count);
    GopsGame dealt = gops_deal(rng);
    memcpy(position.deck, dealt.deck, sizeof dealt.deck);
    return position;
}

static GopsPosition after(GopsPosition position, int mine, int yours)
{
    position.carry = mine == yours ? position.carry + position.deck[0] : 0;
    position.mine ^= GOPS_CARD_BIT(mine);
    position.yours ^= GOPS_CARD_BIT(yours);
    memmove(position.deck, position.deck + 1, (size_t)--position.count * sizeof *position.deck);
    return position;
}

static GopsPosition swapped(GopsPosition position)
{
    GopsHand mine = position.mine;
    position.mine = position.yours;
    position.yours = mine;
    return position;
}

/* The rules, written out with no table. */
static double value_by_search(GopsPosition position)
{
    if (position.count == 0)
        return 0;
    int mine[GOPS_CARDS], yours[GOPS_CARDS], stake = position.deck[0] + position.carry;
    GopsMatrix matrix = {.size = gops_hand_cards(position.mine, mine)};
    gops_hand_cards(position.yours, yours);
    for (int i = 0; i < matrix.size; i++)
        for (int j = 0; j < matrix.size; j++)
            matrix.payoff[i][j] = stake * ((mine[i] > yours[j]) - (mine[i] < yours[j])) +
                                  value_by_search(after(position, mine[i], yours[j]));
    double odds[GOPS_CARDS];
    return gops_matrix_solve(&matrix, odds);
}

static void test_ties_carry(void)
{
    GopsGame game = {.deck = {12, 13, 1, 7, 6, 2, 5, 10, 8, 9, 4, 3, 11}};
    gops_play(&game, 5, 5);
    gops_play(&game, 6, 6);
    g_assert_cmpint(gops_carry(&game), ==, 25);
    gops_play(&game, 1, 2);
    gops_play(&game, 2, 1);
    g_assert_cmpint(gops_score(&game, 0), ==, 7);
    g_assert_cmpint(gops_score(&game, 1), ==, 26);
    for (int card = 3; card <= GOPS_CARDS; card++)
        if (gops_holds(gops_hand(&game, 0), card))
            gops_play(&game, card, card);
    g_assert_true(gops_over(&game));
    g_assert_cmpint(gops_score(&game, 0) + gops_score(&game, 1), ==, 33);
}

static void test_agrees_with_search(void)
{
    Rng rng = rng_seeded(1);
    for (int trial = 0; trial < 40; trial++) {
        GopsPosition position = random_position(&rng, 1 + trial % 5);
        g_autoptr(GopsTable) table = gops_table_new(&position);
        g_assert_cmpfloat_with_epsilon(gops_table_round(table, &position).value,
                                       value_by_search(position), 1e-9);
    }
}

/* Both sides' odds guarantee the value, so it is exact; and the table agrees with it. */
static void walk_to_the_end(const GopsTable *table, GopsPosition position, Rng *rng)
{
    double promised = gops_table_round(table, &position).value;
    while (position.count > 0) {
        GopsPosition other = swapped(position);
        GopsRound round = gops_table_round(table, &position);
        g_assert_cmpfloat_with_epsilon(round.value, promised, 1e-8);
        g_assert_cmpfloat_with_epsilon(round.value, -gops_table_round(table, &other).value, 1e-8);
        int row = rng_below(rng, position.count), mine = round.mine[row];
        bool ties = gops_holds(position.yours, mine) && rng_below(rng, 4) == 0;
        int column = ties ? gops_hand_rank(position.yours, mine) : rng_below(rng, position.count);
        int yours = round.yours[column];
        promised = round.matrix.payoff[row][column] -
                   (position.deck[0] + position.carry) * ((mine > yours) - (mine < yours));
        position = after(position, mine, yours);
    }
}

static void test_every_kind_of_vector_is_exact(void)
{
    Rng rng = rng_seeded(2);
    for (GopsVectors vectors = GOPS_PLAIN; vectors <= gops_widest_vectors(); vectors++) {
        GopsPosition position = random_position(&rng, GOPS_CARDS);
        g_autoptr(GopsTable) table = gops_table_new_with(&position, vectors, 1 + (int)vectors);
        for (int walk = 0; walk < 500; walk++)
            walk_to_the_end(table, position, &rng);
    }
}

typedef int Habit(const GopsRound *round, const GopsPledge *pledge);

static int bid_up_card(const GopsRound *round, const GopsPledge *pledge G_GNUC_UNUSED)
{
    return round->position.deck[0];
}

static int best_reply(const GopsRound *round, const GopsPledge *pledge)
{
    double worst = gops_matrix_guarantee(&round->matrix, pledge->odds);
    int column = 0;
    while (gops_matrix_earns(&round->matrix, pledge->odds, column) > worst)
        column++;
    return round->yours[column];
}

/* The computer's expected lead over some games with one deck. */
static double expected_lead(const GopsTable *table, GopsPosition start, GopsLevel level,
                            Habit *habit, GopsMemory *memory)
{
    Rng rng = rng_seeded(3);
    double lead = 0;
    for (int game = 0; game < 20; game++)
        for (GopsPosition position = start; position.count > 0;) {
            GopsRound round = gops_table_round(table, &position);
            GopsPledge pledge = gops_pledge(level, &round, memory, &rng);
            g_assert_cmpfloat(memory->bank, >=, 0);
            int bid = habit(&round, &pledge), column = gops_hand_rank(position.yours, bid);
            lead += gops_matrix_earns(&round.matrix, pledge.odds, column) - round.value;
            gops_settle(&pledge, &position, bid, memory);
            position = after(position, pledge.card, bid);
        }
    return lead;
}

static void test_shark_risks_only_what_it_was_given(void)
{
    Rng rng = rng_seeded(4);
    GopsGame game = gops_deal(&rng);
    GopsPosition start = gops_position(&game, 0);
    g_autoptr(GopsTable) table = gops_table_new(&start);
    GopsMemory memory = {0};
    double perfect = expected_lead(table, start, GOPS_PERFECT, bid_up_card, &memory);
    double shark = expected_lead(table, start, GOPS_SHARK, bid_up_card, &memory);
    g_assert_cmpfloat(shark, >, perfect + 20 * 30);
    g_assert_cmpfloat_with_epsilon(memory.bank, shark, 1e-4);

    GopsRound round = gops_table_round(table, &start);
    GopsPledge pledge = gops_pledge(GOPS_SHARK, &round, &memory, &rng);
    g_assert_cmpfloat(memory.bank, <, shark - 1);
    gops_release(&pledge, &memory);
    g_assert_cmpfloat_with_epsilon(memory.bank, shark, 1e-4);

    memory.bank = 3;
    g_assert_cmpfloat(expected_lead(table, start, GOPS_SHARK, best_reply, &memory), >, -3 - 1e-4);
    g_assert_cmpfloat(expected_lead(table, start, GOPS_RANDOM, best_reply, &memory), <, -100);
}

static void test_memory_survives_as_text(void)
{
    GopsMemory memory = {.bank = 1.0 / 3, .habits.weights = {[0] = -7, [GOPS_TRAITS - 1] = 120}};
    g_autofree char *text = gops_memory_write(&memory);
    GopsMemory read = gops_memory_read(text);
    g_assert_cmpfloat(read.bank, ==, memory.bank);
    g_assert_cmpint(memcmp(&read.habits, &memory.habits, sizeof memory.habits), ==, 0);
    const char *damaged[] = {NULL, "", "bank", "bank inf habits", "bank -1 habits", "bank 5"};
    for (size_t i = 0; i < G_N_ELEMENTS(damaged); i++)
        g_assert_cmpfloat(gops_memory_read(damaged[i]).bank, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gops/ties-carry", test_ties_carry);
    g_test_add_func("/gops/agrees-with-search", test_agrees_with_search);
    g_test_add_func("/gops/vectors", test_every_kind_of_vector_is_exact);
    g_test_add_func("/gops/shark", test_shark_risks_only_what_it_was_given);
    g_test_add_func("/gops/memory", test_memory_survives_as_text);
    return g_test_run();
}
