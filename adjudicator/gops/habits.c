#include "adjudicator/gops/habits.h"

#include <math.h>

enum { TRAITS_OF_A_BID = 7, HEAVIEST = 1000 };

static const double HUNDREDTHS = 100;
static const double LEARNING_RATE = 0.2;

typedef struct {
    int index[TRAITS_OF_A_BID];
} Traits;

static int prizes_below_stake(const GopsPosition *position)
{
    int below = 0;
    for (int i = 1; i < position->count; i++)
        below += position->deck[i] < position->deck[0] + position->carry;
    return below;
}

/* `rank` is the card's place in its hand, from 0 for the lowest. */
static Traits traits_of(const GopsPosition *position, int card, int rank)
{
    const int middle = GOPS_CARDS - 1;
    int up = position->deck[0];
    const struct {
        int value, range;
    } kinds[TRAITS_OF_A_BID] = {
        {middle + card - up, GOPS_OFFSETS},
        {middle + card - MIN(up + position->carry, GOPS_CARDS), GOPS_OFFSETS},
        {middle + rank - prizes_below_stake(position), GOPS_OFFSETS},
        {rank, GOPS_CARDS},
        {position->count - 1 - rank, GOPS_CARDS},
        {(up - 1) * GOPS_CARDS + card - 1, GOPS_CARDS * GOPS_CARDS},
        {(position->count - 1) * GOPS_CARDS + card - 1, GOPS_CARDS * GOPS_CARDS},
    };
    Traits traits;
    for (int kind = 0, first = 0; kind < TRAITS_OF_A_BID; first += kinds[kind++].range)
        traits.index[kind] = first + kinds[kind].value;
    return traits;
}

void gops_habits_forecast(const GopsHabits *habits, const GopsPosition *position,
                          double odds[GOPS_CARDS])
{
    int cards[GOPS_CARDS];
    int count = gops_hand_cards(position->yours, cards);
    double sum = 0;
    for (int rank = 0; rank < count; rank++) {
        Traits traits = traits_of(position, cards[rank], rank);
        double appeal = 0;
        for (int i = 0; i < TRAITS_OF_A_BID; i++)
            appeal += CLAMP(habits->weights[traits.index[i]], -HEAVIEST, HEAVIEST) / HUNDREDTHS;
        sum += odds[rank] = exp(appeal);
    }
    for (int rank = 0; rank < count; rank++)
        odds[rank] /= sum;
}

void gops_habits_learn(GopsHabits *habits, const GopsPosition *position, int bid)
{
    int cards[GOPS_CARDS];
    double odds[GOPS_CARDS] = {0};
    int count = gops_hand_cards(position->yours, cards);
    gops_habits_forecast(habits, position, odds);
    for (int rank = 0; rank < count; rank++) {
        Traits traits = traits_of(position, cards[rank], rank);
        int step = (int)lround(HUNDREDTHS * LEARNING_RATE * ((cards[rank] == bid) - odds[rank]));
        for (int i = 0; i < TRAITS_OF_A_BID; i++) {
            int *weight = &habits->weights[traits.index[i]];
            *weight = CLAMP(*weight, -HEAVIEST, HEAVIEST) + step;
        }
    }
}
