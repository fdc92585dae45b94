#include "adjudicator/pennies/clues.h"

#include <glib.h>

static const double MEAN_DECAYS[CLUE_MEANS] = {0.7, 0.9, 0.97};

void clues_start(Clues *clues)
{
    *clues = (Clues){.on_calls = {.depth = 6, .prior = 1.5, .decay = 0.98},
                     .on_changes = {.depth = 6, .prior = 1.5, .decay = 0.95},
                     .steady = filter_with(FILTER_WIDEST, 0.05, 0.00003),
                     .nimble = filter_with(2, 0.1, 0.002)};
    /* Most people change their call too often. */
    clues->steady.weights[0] = -0.3;
}

int clues_call(const Clues *clues, int ago)
{
    return ago > clues->count ? 0 : clues->heads >> (ago - 1) & 1 ? 1 : -1;
}

static double run_clue(const Clues *clues)
{
    return clues_call(clues, 1) * (MIN(clues->run, 6) - 2) / 2.0;
}

/* The last eight calls, the products of three of the last four, the run, and a constant. */
static void read_inputs(const Clues *clues, double inputs[FILTER_WIDEST])
{
    for (int ago = 1; ago <= 8; ago++)
        inputs[ago - 1] = clues_call(clues, ago);
    for (int without = 0; without < 4; without++)
        inputs[8 + without] =
            inputs[(without + 1) % 4] * inputs[(without + 2) % 4] * inputs[(without + 3) % 4];
    inputs[12] = run_clue(clues);
    inputs[13] = 1;
}

void clues_read(const Clues *clues, double values[CLUES])
{
    double inputs[FILTER_WIDEST];
    read_inputs(clues, inputs);
    int changed = -clues_call(clues, 1);
    *values++ = tree_predict(&clues->on_calls, clues->heads);
    *values++ = changed * tree_predict(&clues->on_changes, clues->changes);
    *values++ = filter_predict(&clues->steady, inputs, 0);
    *values++ = filter_predict(&clues->nimble, inputs, 0);
    for (int ago = 1; ago <= CLUE_LAGS; ago++)
        *values++ = clues_call(clues, ago);
    for (int i = 0; i < CLUE_MEANS; i++) {
        *values++ = clues->mean_call[i];
        *values++ = changed * clues->mean_change[i];
    }
    *values++ = run_clue(clues);
    /* What people do on the whole counts most while little is known of this one. */
    *values = changed * 10.0 / (10 + clues->count);
}

void clues_learn(Clues *clues, int sign)
{
    double inputs[FILTER_WIDEST];
    read_inputs(clues, inputs);
    filter_learn(&clues->steady, inputs, 0, sign);
    filter_learn(&clues->nimble, inputs, 0, sign);
    tree_learn(&clues->on_calls, clues->heads, sign);
    int change = -sign * clues_call(clues, 1);
    if (change)
        tree_learn(&clues->on_changes, clues->changes, change);
    for (int i = 0; i < CLUE_MEANS; i++) {
        clues->mean_call[i] += (1 - MEAN_DECAYS[i]) * (sign - clues->mean_call[i]);
        clues->mean_change[i] += (1 - MEAN_DECAYS[i]) * (change - clues->mean_change[i]);
    }
    clues->run = change > 0 ? 1 : clues->run + 1;
    clues->heads = clues->heads << 1 | (sign > 0);
    clues->changes = clues->changes << 1 | (change > 0);
    clues->count++;
}
