#include "judge/club/ghost.h"

#include <math.h>

enum { STANDARD_POWERS = 7, CROWDED_POWERS = 16, DUEL_STAKE = 32, DUEL_SPREAD = 400 };
static const double stake_divisor = 17.5;

/* Gives webDiplomacy's weights for the standard, Ancient Mediterranean, Modern and Chaos boards. */
static int board_weight(int powers)
{
    if (powers <= STANDARD_POWERS)
        return powers == STANDARD_POWERS ? 1 : 2;
    return powers <= CROWDED_POWERS ? 4 : 8;
}

static double share_won(const GhostGame *game, int power)
{
    double scores[DIP_MAX_POWERS];
    bool by_squares = game->by_squares && game->finish->powers > 2;
    score_finish(game->finish, by_squares ? SCORE_SUM_OF_SQUARES : SCORE_DRAW_SIZE, scores);
    return scores[power] / 100;
}

double ghost_change(const GhostGame *game, int power, double rating, bool left)
{
    int powers = game->finish->powers;
    double actual = left ? 0 : share_won(game, power);
    if (powers == 2) {
        double gap = game->ratings[1 - power] - rating;
        return DUEL_STAKE * (actual - 1 / (1 + pow(10, gap / DUEL_SPREAD)));
    }
    double sum = 0, squares = 0;
    for (int each = 0; each < powers; each++) {
        double one = each == power ? rating : game->ratings[each];
        sum += one;
        squares += one * one;
    }
    double expected = game->by_squares ? rating * rating / squares : rating / sum;
    return (actual - expected) * sum / (stake_divisor * board_weight(powers) * game->talk);
}
