/* Gradient descent (Adam) for a network. The errors come from the rounded weights that play. */
#pragma once
#include "adjudicator/chance/rng.h"
#include "adjudicator/diplomat/net.h"

typedef struct {
    float at[NET_WIDTH];
} Slope;

typedef struct {
    int row_count, steps;
    float decay; /* of each weight, for each unit of the learning rate */
    NetRow *net;
    Slope *weights, *slopes, *means, *squares;
} Trainer;

/* Goes on from `start`, or from random weights if that is NULL. */
Trainer *trainer_new(int row_count, const NetRow *start, float decay, Rng *rng);
void trainer_free(Trainer *trainer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trainer, trainer_free)

/* Notes how the loss grows with one net_output by row `output`, and adds to `slope` how it grows
 * with the sum. */
void trainer_blame_output(Trainer *trainer, int output, const NetRow *sum, float error,
                          Slope *slope);

/* Passes that on to the rows that made the sum. */
void trainer_blame_clues(Trainer *trainer, const Clues *clues, const Slope *slope);

/* Moves the weights against all that was noted since the last step. */
void trainer_step(Trainer *trainer, float rate);

/* Writes the network as an initializer in C, with 0 for the rows never used. Exits if it cannot. */
void trainer_save(const Trainer *trainer, const char *folder, const char *name);
