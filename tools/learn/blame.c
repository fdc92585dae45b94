#include "tools/learn/blame.h"

#include <math.h>

static const float MATRIX_SCALE = (float)NET_ONE / (1 << MATRIX_SHIFT);
static const float FATE_WEIGHT = 0.1F;

void blame_prepare(Blame *blame, Trainer *trainer)
{
    blame->trainer = trainer;
    const Slope *weights = &trainer->weights[VALUE_MATRIX_ROWS];
    for (int first = 0; first < VALUE_ROWS - VALUE_MATRIX_ROWS; first += NET_WIDTH)
        for (int in = 0; in < NET_WIDTH; in++)
            for (int out = 0; out < NET_WIDTH; out++)
                blame->backward[first + out].at[in] = MATRIX_SCALE * weights[first + in].at[out];
}

static inline void add_slope(Slope *restrict sum, const Slope *restrict slope)
{
    for (int i = 0; i < NET_WIDTH; i++)
        sum->at[i] += slope->at[i];
}

/* Nothing passes a level that is held at either end. */
static inline void pass_level(Slope *restrict of_sum, const Slope *restrict of_level,
                              const NetRow *level)
{
    for (int i = 0; i < NET_WIDTH; i++)
        of_sum->at[i] +=
            (level->at[i] > 0) & (level->at[i] < FORECAST_HIGHEST) ? of_level->at[i] : 0;
}

static void pass_matrix(Blame *blame, int first_row, const NetRow *input, const Slope *of_output,
                        Slope *of_input)
{
    const Slope *restrict backward = &blame->backward[first_row - VALUE_MATRIX_ROWS];
    Slope *restrict slopes = &blame->trainer->slopes[first_row];
    Slope passed = *of_output, sum = *of_input, levels;
    for (int i = 0; i < NET_WIDTH; i++)
        levels.at[i] = (float)input->at[i] * (MATRIX_SCALE / NET_ONE);
    for (int row = 0; row < NET_WIDTH; row++) {
        float level = levels.at[row], slope = of_output->at[row];
        for (int i = 0; i < NET_WIDTH; i++) {
            slopes[row].at[i] += level * passed.at[i];
            sum.at[i] += slope * backward[row].at[i];
        }
    }
    *of_input = sum;
}

static void blame_core(Blame *blame, const NetRow *level, float error, const Fate *fate,
                       Slope *of_sum)
{
    Slope of_level = {0};
    trainer_blame_output(blame->trainer, NET_OUTPUT, level, error, &of_level);
    for (int i = 0; i < (int)G_N_ELEMENTS(fate->answers); i++) {
        if (fate->answers[i] < 0)
            continue;
        int row = VALUE_TRAINING_OUTPUTS + i;
        float odds = 1 / (1 + expf(-net_output(&blame->trainer->net[row], level)));
        trainer_blame_output(blame->trainer, row, level, FATE_WEIGHT * (odds - fate->answers[i]),
                             &of_level);
    }
    pass_level(of_sum, &of_level, level);
}

/* Undoes what one unit heard and answered in a round. `error` is for the last round's output. */
static void blame_unit(Blame *blame, const DipVariant *variant, const Theater *theater,
                       const Workings *workings, int number, int round, float error)
{
    const TheaterUnit *entry = &theater->units[number];
    const UnitWorkings *own = &workings->units[number];
    DipSpots moves = dip_moves(variant, entry->unit);
    int below = theater_index(theater, variant, entry->unit.spot);
    Slope of_answer = {0}, of_level = {0}, of_heard = {0}, *of_sum = &blame->unit_sums[number];
    for (int i = 0; i < moves.count; i++)
        add_slope(&of_answer,
                  &blame->province_sums[theater_index(theater, variant, moves.spots[i])]);
    if (round == FORECAST_ROUNDS - 1)
        trainer_blame_output(blame->trainer, VALUE_UNIT_OUTPUT + entry->foreign,
                             &own->levels[round], error, &of_level);
    pass_matrix(blame, forecast_matrix_row(round, entry->foreign, TO_AROUND), &own->levels[round],
                &of_answer, &of_level);
    pass_matrix(blame, forecast_matrix_row(round, entry->foreign, TO_BELOW), &own->levels[round],
                &blame->province_sums[below], &of_level);
    pass_level(of_sum, &of_level, &own->levels[round]);
    pass_matrix(blame, forecast_matrix_row(round, entry->foreign, FROM_AROUND), &own->around[round],
                of_sum, &of_heard);
    pass_matrix(blame, forecast_matrix_row(round, entry->foreign, FROM_BELOW),
                &workings->provinces[below].levels[round], of_sum, &blame->province_levels[below]);
    for (int i = 0; i < moves.count; i++)
        add_slope(&blame->province_levels[theater_index(theater, variant, moves.spots[i])],
                  &of_heard);
}

static void blame_clues(Blame *blame, const Theater *theater, const Workings *workings, float error)
{
    Slope contexts[CONTEXTS] = {0}, of_whole = {0};
    trainer_blame_output(blame->trainer, VALUE_WHOLE_OUTPUT, &workings->whole, error, &of_whole);
    pass_level(&contexts[CONTEXT_ALONE], &of_whole, &workings->whole);
    for (int i = 0; i < theater->province_count; i++) {
        trainer_blame_clues(blame->trainer, &theater->provinces[i].clues, &blame->province_sums[i]);
        add_slope(&contexts[CONTEXT_OF_PROVINCES], &blame->province_sums[i]);
    }
    for (int i = 0; i < theater->unit_count; i++) {
        trainer_blame_clues(blame->trainer, &theater->units[i].clues, &blame->unit_sums[i]);
        add_slope(&contexts[CONTEXT_OF_UNITS], &blame->unit_sums[i]);
    }
    for (int i = 0; i < CONTEXTS; i++)
        trainer_blame_clues(blame->trainer, &theater->contexts[i], &contexts[i]);
}

void blame_forecast(Blame *blame, const DipVariant *variant, const Theater *theater,
                    const Workings *workings, float error, const Fate *fates)
{
    size_t province_bytes = (size_t)theater->province_count * sizeof(Slope);
    error /= FORECAST_OUTPUTS_A_CENTER;
    memset(blame->province_sums, 0, province_bytes);
    memset(blame->unit_sums, 0, (size_t)theater->unit_count * sizeof(Slope));
    for (int i = 0; i < theater->core_count; i++)
        blame_core(blame, &workings->provinces[i].levels[FORECAST_ROUNDS], error, &fates[i],
                   &blame->province_sums[i]);
    for (int round = FORECAST_ROUNDS; round-- > 0;) {
        memset(blame->province_levels, 0, province_bytes);
        for (int i = 0; i < theater->unit_count; i++)
            blame_unit(blame, variant, theater, workings, i, round, error);
        for (int i = 0; i < theater->province_count; i++)
            pass_level(&blame->province_sums[i], &blame->province_levels[i],
                       &workings->provinces[i].levels[round]);
    }
    blame_clues(blame, theater, workings, error);
}
