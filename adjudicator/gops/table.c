/* Reading the table. */
#include "adjudicator/gops/table.h"

#include <math.h>

int gops_table_stake(const GopsTable *table, int size, int ties)
{
    int round = table->root.count - size;
    int stake = ties == round ? table->root.carry : 0;
    for (int i = round - ties; i <= round; i++)
        stake += table->root.deck[i];
    return stake;
}

/* A tie takes a card out of both hands, and so out of the string. */
int gops_table_most_ties(const GopsTable *table, const Batch *batch)
{
    return MIN(table->span - batch->span, table->root.count - batch->size);
}

static double value_of(const GopsTable *table, GopsHand mine, GopsHand yours, int ties)
{
    int code = 0;
    for (int card = GOPS_CARDS; card >= 1; card--) {
        int digit = gops_holds(mine, card) * DIGIT_MINE + gops_holds(yours, card) * DIGIT_YOURS;
        if (digit)
            code = 3 * code + digit;
    }
    return mine == yours ? 0 : table->values[ties][SLOT_OF(code)];
}

static GopsRound solve_round(const GopsTable *table, GopsHand mine, GopsHand yours, int ties)
{
    GopsRound round = {0};
    int size = round.matrix.size = gops_hand_cards(mine, round.mine);
    gops_hand_cards(yours, round.yours);
    int stake = gops_table_stake(table, size, ties);
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++) {
            int my_bid = round.mine[row], your_bid = round.yours[column];
            int sign = (my_bid > your_bid) - (my_bid < your_bid);
            round.matrix.payoff[row][column] =
                stake * sign + value_of(table, mine ^ GOPS_CARD_BIT(my_bid),
                                        yours ^ GOPS_CARD_BIT(your_bid), sign ? 0 : ties + 1);
        }
    round.value = gops_matrix_solve(&round.matrix, round.odds);
    return round;
}

double gops_table_solve_one(const GopsTable *table, HandPair pair, int ties)
{
    return solve_round(table, pair.mine, pair.yours, ties).value;
}

GopsRound gops_table_round(const GopsTable *table, const GopsPosition *position)
{
    int ties = 0;
    while (gops_table_stake(table, position->count, ties) < position->deck[0] + position->carry)
        ties++;
    GopsRound round = solve_round(table, position->mine, position->yours, ties);
    round.position = *position;
    return round;
}

double gops_round_gift(const GopsRound *round, int card)
{
    int column = gops_hand_rank(round->position.yours, card);
    return fmax(0, gops_matrix_earns(&round->matrix, round->odds, column) - round->value);
}
