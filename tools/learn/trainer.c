#include "tools/learn/trainer.h"

#include <math.h>
#include <stdlib.h>

static const float MEAN_FADING = 0.9F, SQUARE_FADING = 0.999F;
static const float FIRST_SPREAD = 0.06F, FIRST_OUTPUT = 0.4F;
static const float LARGEST = (float)NET_LARGEST / NET_ONE;

static void round_weights(Trainer *trainer)
{
    for (int row = 0; row < trainer->row_count; row++)
        for (int i = 0; i < NET_WIDTH; i++)
            trainer->net[row].at[i] = (int16_t)rintf(trainer->weights[row].at[i] * NET_ONE);
}

static float first_weight(int row, int column, Rng *rng)
{
    if (row == NET_OUTPUT)
        return column % 2 ? FIRST_OUTPUT : -FIRST_OUTPUT;
    return FIRST_SPREAD * (float)(2 * rng_unit(rng) - 1);
}

Trainer *trainer_new(int row_count, const NetRow *start, float decay, Rng *rng)
{
    size_t rows = (size_t)row_count;
    Trainer *trainer = g_new(Trainer, 1);
    *trainer = (Trainer){.row_count = row_count,
                         .decay = decay,
                         .net = g_new(NetRow, rows),
                         .weights = g_new(Slope, rows),
                         .slopes = g_new0(Slope, rows),
                         .means = g_new0(Slope, rows),
                         .squares = g_new0(Slope, rows)};
    for (int row = 0; row < row_count; row++)
        for (int i = 0; i < NET_WIDTH; i++)
            trainer->weights[row].at[i] =
                start ? (float)start[row].at[i] / NET_ONE : first_weight(row, i, rng);
    round_weights(trainer);
    return trainer;
}

void trainer_free(Trainer *trainer)
{
    g_free(trainer->net);
    g_free(trainer->weights);
    g_free(trainer->slopes);
    g_free(trainer->means);
    g_free(trainer->squares);
    g_free(trainer);
}

void trainer_blame_output(Trainer *trainer, int output, const NetRow *sum, float error,
                          Slope *restrict slope)
{
    float *restrict own = trainer->slopes[output].at;
    const float *weights = trainer->weights[output].at;
    for (int i = 0; i < NET_WIDTH; i++) {
        float passed = sum->at[i] > 0 ? error : 0;
        own[i] += passed * (float)sum->at[i] / NET_ONE;
        slope->at[i] += passed * weights[i];
    }
}

void trainer_blame_clues(Trainer *trainer, const Clues *clues, const Slope *slope)
{
    Slope added = *slope;
    for (int clue = 0; clue < clues->count; clue++) {
        float *row = trainer->slopes[clues->rows[clue]].at;
        for (int i = 0; i < NET_WIDTH; i++)
            row[i] += added.at[i];
    }
}

void trainer_step(Trainer *trainer, float rate)
{
    float steps = (float)++trainer->steps, kept = 1 - rate * trainer->decay;
    float stride = rate * sqrtf(1 - powf(SQUARE_FADING, steps)) / (1 - powf(MEAN_FADING, steps));
    for (int row = 0; row < trainer->row_count; row++) {
        float *restrict weight = trainer->weights[row].at, *restrict slope =
                                                               trainer->slopes[row].at;
        float *restrict mean = trainer->means[row].at, *restrict square = trainer->squares[row].at;
        for (int i = 0; i < NET_WIDTH; i++) {
            mean[i] += (1 - MEAN_FADING) * (slope[i] - mean[i]);
            square[i] += (1 - SQUARE_FADING) * (slope[i] * slope[i] - square[i]);
            /* The floor slows the rows that are seldom used. */
            float moved = kept * weight[i] - stride * mean[i] / (sqrtf(square[i]) + 0.03F);
            weight[i] = CLAMP(moved, -LARGEST, LARGEST);
            slope[i] = 0;
        }
    }
    round_weights(trainer);
}

void trainer_save(const Trainer *trainer, const char *folder, const char *name)
{
    g_autoptr(GString) text = g_string_new("/* Made by tools/learn; see docs/training.md. */\n");
    for (int row = 0; row < trainer->row_count; row++) {
        bool used = false;
        for (int i = 0; i < NET_WIDTH; i++)
            used |= trainer->squares[row].at[i] > 0;
        for (int i = 0; i < (used ? NET_WIDTH : 1); i++)
            g_string_append_printf(text, "%s%d", i ? "," : "{{",
                                   used ? trainer->net[row].at[i] : 0);
        g_string_append(text, "}},\n");
    }
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, text->str, -1, &error)) {
        g_printerr("learn: %s\n", error->message);
        exit(EXIT_FAILURE);
    }
}
